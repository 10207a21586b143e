/// @file
/// Thwack for C99, C++98 and bindings. docs/c.md is its manual.
///
/// Link the CMake target thwack::c. In any other build, define THWACK_IMPLEMENTATION before including this header in
/// one C++20 file. That file may also define:
///
/// - `THWACK_C_CAPACITY`: a thwack::Capacity, such as `capacities::crowd` or `{.shots = 4096}`
/// - `THWACK_C_TUNING`: for thwack_read_tuning, which needs toml++ 3 and the C++ runtime
/// - `THWACK_C_SHARED`: to export the functions from a shared library
///
/// These rules hold for every function:
///
/// - A call that is refused says why in its result, sets any count that it gives to 0, and changes nothing else.
/// - A pointer may be NULL only where that is said, or for an empty array. A flag is on unless it is 0.
/// - Times are seconds, from 0 to INFINITY, which is endless. Other doubles are finite, and are rounded to 1/65,536.
/// - A number outside its range is refused. Unless another is given, that is under 32,768 on each side of zero.
///   The parts of a vector are held to it instead, and `alpha` and an ease's `t` to 0..1.
/// - Players and cameras are numbered from 0. THWACK_EVERYONE stands for all of them only where that is said.
/// - Structs are laid out alike on every platform, but for pointers. A release may add fields, so compile again.

#ifndef THWACK_H
#define THWACK_H

// NOLINTBEGIN(modernize-*, readability-identifier-naming): this part is C.

#include <stddef.h>
#include <stdint.h>

#include "platform/version.hpp"

#if defined(THWACK_C_SHARED) && defined(_WIN32)
#define THWACK_C_API __declspec(dllexport)
#elif defined(THWACK_C_SHARED) && defined(__GNUC__)
#define THWACK_C_API __attribute__((visibility("default")))
#else
/// Marks each function. Under THWACK_C_SHARED it exports it, and otherwise it is empty.
#define THWACK_C_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/// @defgroup c_results Results
/// @ingroup c_api
///
/// A call that can be refused returns a number and a message.
/// @{

/// `ThwackResult::error`.
enum {
    THWACK_OK = 0,                      ///< The call succeeded.
    THWACK_ERROR_BAD_SETTING = 1,       ///< A setting is out of range.
    THWACK_ERROR_NOT_A_SAVE = 2,        ///< The bytes do not begin as a save does.
    THWACK_ERROR_TRUNCATED = 3,         ///< The save is shorter than it says.
    THWACK_ERROR_DAMAGED = 4,           ///< The save fails its integrity check.
    THWACK_ERROR_NEWER_VERSION = 5,     ///< A later release wrote the save.
    THWACK_ERROR_TOO_LARGE = 6,         ///< The save has more rows than this capacity holds.
    THWACK_ERROR_INVALID_STATE = 7,     ///< The save is whole, but no state could have written it.
    THWACK_ERROR_NOT_ENOUGH_FOCUS = 8,  ///< The meter holds less than the cost.
    THWACK_ERROR_NO_SUCH_PLAYER = 9,    ///< The state has no player with that number.
    THWACK_ERROR_NULL_POINTER = 100,    ///< A pointer that is needed is NULL.
    THWACK_ERROR_MISALIGNED = 101,      ///< A pointer is not aligned for its type.
    THWACK_ERROR_SHORT_BUFFER =
        102,                        ///< An object or an array has too little room. The message says how much it needs.
    THWACK_ERROR_WRONG_TYPE = 103,  ///< An object was not set up as this type, or a field holds another type of value.
    THWACK_ERROR_UNKNOWN_NAME = 104,  ///< No preset, field, table or other such thing has that name.
    THWACK_ERROR_NOT_A_NUMBER = 105,  ///< A double is NaN.
    THWACK_ERROR_BAD_VALUE = 106,     ///< A number or a text is not one that is allowed there.
    THWACK_ERROR_STALE_VIEW = 107,    ///< The state is at another tick than when the view was made.
    THWACK_ERROR_BAD_TUNING = 108,    ///< The tuning file has mistakes.
    THWACK_ERROR_NOT_BUILT = 109      ///< The implementation was compiled without THWACK_C_TUNING.
};

/// What a call returns. It owns its text, so there is no last error to fetch.
typedef struct ThwackResult {
    int32_t error;      ///< THWACK_OK, or one of THWACK_ERROR_*.
    char message[252];  ///< Names the call, the argument and the cause. It is empty on success.
} ThwackResult;

/// @}

/// @defgroup c_objects Objects
/// @ingroup c_api
///
/// Each is plain bytes that the caller owns, with nothing to free. Set one up with its `_init`. After that any copy of
/// its bytes, aligned to 8, is as good as the first. These five macros suit the default capacity, with room
/// to spare, and may rise in a later release, as may the size of a bundle. For another capacity, define them yourself
/// for the whole program, or allocate what `thwack_sizes` says.
/// @{

#ifndef THWACK_STATE_SIZE
#define THWACK_STATE_SIZE 32768  ///< The bytes of a ThwackState.
#endif
#ifndef THWACK_VIEW_PRESENTER_SIZE
#define THWACK_VIEW_PRESENTER_SIZE 131072  ///< The bytes of a ThwackViewPresenter.
#endif
#ifndef THWACK_CUE_PRESENTER_SIZE
#define THWACK_CUE_PRESENTER_SIZE 32768  ///< The bytes of a ThwackCuePresenter.
#endif
#ifndef THWACK_SAVE_SIZE
#define THWACK_SAVE_SIZE 40960  ///< Bytes that are enough for any save.
#endif
#ifndef THWACK_MAX_CUE_EVENTS
#define THWACK_MAX_CUE_EVENTS 1024  ///< The room that a cue presenter's array needs.
#endif
#define THWACK_MAX_RUMBLE_EVENTS 8  ///< The room that a rumble presenter's array needs.

#define THWACK_DETAIL_OBJECT(size) \
    unsigned char bytes[size];     \
    uint64_t alignment

/// All of a game's feel. A snapshot is a copy.
typedef union ThwackState {
    THWACK_DETAIL_OBJECT(THWACK_STATE_SIZE);
} ThwackState;

/// Everything that one event sets off.
typedef union ThwackBundle {
    THWACK_DETAIL_OBJECT(8192);
} ThwackBundle;

/// Shows each effect from its first frame, and once. Keep it outside the snapshot, as you do every presenter.
typedef union ThwackViewPresenter {
    THWACK_DETAIL_OBJECT(THWACK_VIEW_PRESENTER_SIZE);
} ThwackViewPresenter;

/// Plays each sound once.
typedef union ThwackCuePresenter {
    THWACK_DETAIL_OBJECT(THWACK_CUE_PRESENTER_SIZE);
} ThwackCuePresenter;

// The sizes of these four never change, so their `_init` takes none.

/// Turns rumble into commands for gamepads.
typedef union ThwackRumblePresenter {
    THWACK_DETAIL_OBJECT(512);
} ThwackRumblePresenter;

/// What to draw. It points at its state and its presenter, and holds until either changes or moves.
typedef union ThwackView {
    THWACK_DETAIL_OBJECT(1024);
} ThwackView;

/// An ease, by name or with numbers of its own.
typedef union ThwackCurve {
    THWACK_DETAIL_OBJECT(128);
} ThwackCurve;

/// A spring, for the game's own state.
typedef union ThwackSpring {
    THWACK_DETAIL_OBJECT(128);
} ThwackSpring;

/// What this implementation needs, at the capacity that it was compiled with.
typedef struct ThwackSizes {
    uint32_t state;           ///< Bytes for a ThwackState.
    uint32_t bundle;          ///< Bytes for a ThwackBundle.
    uint32_t view_presenter;  ///< Bytes for a ThwackViewPresenter.
    uint32_t cue_presenter;   ///< Bytes for a ThwackCuePresenter.
    uint32_t save;            ///< Bytes that are enough for any save.
    uint32_t cue_events;      ///< Elements of a cue presenter's array.
} ThwackSizes;

/// For a binding, or for a capacity that the macros do not suit.
THWACK_C_API ThwackSizes thwack_sizes(void);
/// The THWACK_VERSION of the implementation.
THWACK_C_API int32_t thwack_version(void);

/// @}

/// @defgroup c_values Values
/// @ingroup c_api
///
/// Actors, constants, vectors and colours.
/// @{

/// Any id from 0 to 2^32 - 1 that the game chooses, or THWACK_NOBODY. A call on nobody does nothing.
typedef int64_t ThwackActor;

/// What stands in for a number.
enum {
    THWACK_NOBODY = -1,   ///< For an actor.
    THWACK_EVERYONE = -1  ///< For a player or a camera.
};
/// Whether squash and bursts are flat or solid.
enum {
    THWACK_SPACE_PLANE,  ///< Squash keeps area, and sparks fan out flat.
    THWACK_SPACE_VOLUME  ///< Squash keeps volume, and sparks fill a cone.
};
/// The time that an effect runs on.
enum {
    THWACK_CLOCK_REAL,   ///< Never stops or slows.
    THWACK_CLOCK_WORLD,  ///< Stops in a world pause or a super freeze, and slows in slow motion.
    THWACK_CLOCK_ACTOR   ///< As its actor moves. With no actor it is the world's.
};
/// When a shot pays.
enum {
    THWACK_PAY_ON_ENTRY,  ///< In the first step whose closest approach is in the band.
    THWACK_PAY_ON_EXIT,   ///< Once it is past the outer radius again, if it never came inside the inner one.
    THWACK_PAY_ON_MISS    ///< The default: as on entry, but not while its course leads inside the inner radius.
};
/// What to do with something that this player gets after its time.
enum {
    THWACK_LATE_PLAY,  ///< From its beginning.
    THWACK_LATE_SEEK,  ///< From as far in as it is old.
    THWACK_LATE_DROP   ///< Not at all, once it is older than the presenter's tolerance.
};
/// How much something matters. A full table loses the lowest first.
enum {
    THWACK_PRIORITY_LOW,      ///< For what no one would miss, such as footsteps.
    THWACK_PRIORITY_NORMAL,   ///< The default.
    THWACK_PRIORITY_HIGH,     ///< For what the player must notice, such as a wound or a boss's attack.
    THWACK_PRIORITY_CRITICAL  ///< The last to be lost, as for a death.
};
/// What FOCUS buys.
enum {
    THWACK_BOOST_BURST,  ///< Only a timer: the game decides what it does.
    THWACK_BOOST_SHIELD  ///< A ship earns nothing while it is up.
};

/// The ids of the presets' sounds, and of the label of a close call. Keep the game's own below these.
enum {
    THWACK_SFX_IMPACT = 0x7A000000,  ///< The blow, in "light_hit", "heavy_hit" and "critical_hit".
    THWACK_SFX_VOICE,                ///< The cry, in those three hits.
    THWACK_SFX_SURROUNDINGS,         ///< A quieter layer of the hits and of "explosion".
    THWACK_SFX_HEAVY_LAYER,          ///< In the hits when the amount is over 20, and in both boss presets.
    THWACK_SFX_BLAST,                ///< From "explosion".
    THWACK_SFX_ROAR,                 ///< From "boss_attack".
    THWACK_SFX_STAGGER,              ///< From "boss_stagger".
    THWACK_SFX_THUD,                 ///< From "landing".
    THWACK_SFX_SWING,                ///< From "light_attack".
    THWACK_SFX_WIND_UP,              ///< As a "heavy_attack" begins.
    THWACK_SFX_CONTACT,              ///< As a "heavy_attack" strikes.
    THWACK_SFX_WHOOSH,               ///< From "jump" and "dash".
    THWACK_SFX_SCUFF,                ///< From "turn".
    THWACK_SFX_FOOTSTEP,             ///< It comes in four variations.
    THWACK_SFX_PICKUP,               ///< From "collect". Its pitch climbs in a quick run.
    THWACK_SFX_HURT,                 ///< From "damage_taken".
    THWACK_SFX_HEAL,                 ///< From "heal", always at one pitch.
    THWACK_SFX_STING,                ///< From "death". When it is late, it starts part way in.
    THWACK_SFX_CLICK,                ///< From the three presets for UI, each at its own pitch.
    THWACK_SFX_CLOSE_CALL,           ///< Both the sound and the popup's label of a near miss.
    THWACK_SFX_CHARGE,               ///< The loop of "charge".
    THWACK_SFX_HEARTBEAT             ///< Each beat of "heartbeat".
};

/// A point or a direction in a plane.
typedef struct ThwackVec2 {
    double x,  ///< Across the picture.
        y;     ///< Down a screen, unless `ThwackSettings::up` says otherwise.
} ThwackVec2;

/// A point or a direction, on the game's own axes. A flat game leaves `z` at 0.
typedef struct ThwackVec3 {
    double x,  ///< Across the picture, in a flat game.
        y,     ///< Down a screen, unless `ThwackSettings::up` says otherwise.
        z;     ///< Depth, or in a rotation the roll.
} ThwackVec3;

/// A byte for each channel, with straight (not premultiplied) alpha.
typedef struct ThwackColor {
    uint8_t r,  ///< Red, 0 to 255.
        g,      ///< Green, 0 to 255.
        b,      ///< Blue, 0 to 255.
        a;      ///< Opacity, from 0 for clear to 255.
} ThwackColor;

/// @}

/// @defgroup c_state The state
/// @ingroup c_api
///
/// Options that have a `check` must start as what their `thwack_default_` function gives. A zeroed one is refused,
/// since it would play at no strength.
/// @{

/// How trauma turns into motion.
typedef struct ThwackTraumaSettings {
    double decay;             ///< Trauma lost per second.
    ThwackVec3 max_offset;    ///< Pixels at full trauma.
    ThwackVec3 max_rotation;  ///< Radians at full trauma. z is roll.
    double frequency;         ///< Hertz.
    int32_t power;            ///< The shake is trauma to this power, 1 to 3.
    int32_t unused;           ///< Padding.
} ThwackTraumaSettings;

/// How fast a spring swings, and how soon it is still.
typedef struct ThwackSpringSettings {
    double frequency;  ///< Hertz.
    double damping;    ///< A ratio: under 1 it overshoots.
    double tolerance;  ///< It is at rest once it will stay this close to its target.
    uint32_t check;    ///< Shows that it began as the default. Leave it as it is.
    int32_t unused;    ///< Padding.
} ThwackSpringSettings;

/// How a camera runs ahead of movement.
typedef struct ThwackLeadSettings {
    double look_ahead;            ///< It aims where the subject will be after this long.
    double limit;                 ///< Pixels that it may run ahead.
    double threshold;             ///< Pixels a second below which it does not lead.
    ThwackSpringSettings spring;  ///< What it follows on, by the world's clock.
} ThwackLeadSettings;

/// The band around a ship, in the game's units, to the edge of the shot.
typedef struct ThwackNearMissSettings {
    double inner;           ///< Any closer is a hit. Left as it is, it stands for 31 times `pixel`.
    double outer;           ///< Any further pays nothing. Left as it is, it stands for 57 times `pixel`.
    double across;          ///< Cuts the band to this far left and right of the ship.
    double laser_cooldown;  ///< Until a laser pays again.
    int32_t pay;            ///< THWACK_PAY_*.
    int32_t unused;         ///< Padding.
} ThwackNearMissSettings;

/// The meter that near misses fill.
typedef struct ThwackFocusSettings {
    int32_t full;         ///< Points in a full meter.
    int32_t reward;       ///< Points for each near miss.
    int32_t burst_cost;   ///< Points.
    int32_t shield_cost;  ///< Points.
    double burst;         ///< Seconds that a burst lasts, on the world's clock.
    double shield;        ///< Seconds that a shield lasts, on the world's clock.
} ThwackFocusSettings;

/// The meter that quick kills fill.
typedef struct ThwackRiskSettings {
    double window;     ///< It lapses this long after the last kill.
    int32_t full;      ///< Points in a full meter.
    int32_t per_kill;  ///< Points.
} ThwackRiskSettings;

/// How a state behaves. Peers must agree on all of it.
typedef struct ThwackSettings {
    uint64_t seed;                     ///< Decides every random choice.
    int32_t tick_rate;                 ///< Ticks a second, 1 to 1,000.
    int32_t cameras;                   ///< 1 to 4, or up to 8 if the capacity has them.
    double pixel;                      ///< The size of a pixel in the game's units: about 0.02 for a game in metres.
    ThwackVec3 up;                     ///< The default is a screen's, where y runs down.
    ThwackTraumaSettings trauma;       ///< How trauma turns into motion.
    ThwackLeadSettings lead;           ///< How a camera runs ahead of movement.
    ThwackNearMissSettings near_miss;  ///< The band around a ship.
    ThwackFocusSettings focus;         ///< The meter that near misses fill.
    ThwackRiskSettings risk;           ///< The meter that quick kills fill.
    int32_t space;                     ///< THWACK_SPACE_*: whether squash and bursts are flat or solid.
    int32_t trauma_clock;              ///< THWACK_CLOCK_*: what trauma falls and shakes by.
    int32_t pauses_wait;               ///< An actor's pause waits out a super freeze that stops it.
    int32_t whole_pixels;              ///< The offsets of actors and cameras are whole multiples of `pixel`.
    int32_t unused;                    ///< Padding.
    uint32_t check;                    ///< Shows that it began as the default. Leave it as it is.
} ThwackSettings;

/// 60 ticks a second, one camera and a seed of 0, for a flat game in pixels.
THWACK_C_API ThwackSettings thwack_default_settings(void);

/// `size` is the bytes at `state`. With NULL for `settings` it has the defaults.
THWACK_C_API ThwackResult thwack_state_init(ThwackState* state, size_t size, const ThwackSettings* settings);
/// They can be changed and passed to `thwack_configure`.
THWACK_C_API ThwackResult thwack_get_settings(const ThwackState* state, ThwackSettings* settings);
/// Changes the settings of a running state. It keeps its seed, and refuses another tick rate.
THWACK_C_API ThwackResult thwack_configure(ThwackState* state, const ThwackSettings* settings);
/// Begins a new round. The clocks, the settings, the random stream and the sounds that have been played go on.
THWACK_C_API ThwackResult thwack_reset(ThwackState* state);

/// From the game's own stream, which no effect draws from: 0 to `bound` - 1.
THWACK_C_API ThwackResult thwack_random_below(ThwackState* state, uint32_t bound, uint32_t* value);
/// From `low` up to but not including `high`.
THWACK_C_API ThwackResult thwack_random_between(ThwackState* state, double low, double high, double* value);

/// How full one of a state's tables is.
typedef struct ThwackTableUse {
    uint32_t capacity;  ///< Rows that it has room for.
    uint32_t used;      ///< Rows in use now.
    uint32_t dropped;   ///< Rows lost since the start.
} ThwackTableUse;

/// `table` is a name from docs/limits.md, such as "bursts".
THWACK_C_API ThwackResult thwack_get_table_use(const ThwackState* state, const char* table, ThwackTableUse* use);
/// Whether nothing is playing or waiting to. Game logic must not branch on it.
THWACK_C_API ThwackResult thwack_get_at_rest(const ThwackState* state, int32_t* at_rest);

/// @}

/// @defgroup c_time Time
/// @ingroup c_api
///
/// Ticks, hit-pause and slow motion.
/// @{

/// The clocks in one step, for the world or for an actor.
typedef struct ThwackStepTime {
    int64_t tick_count;  ///< The calls of `thwack_tick` so far, frozen or not.
    double now;          ///< Seconds on the real clock.
    double world_now;    ///< Seconds on the world's, which pauses and slows.
    double dt;           ///< This step's time: 0 in a pause, and less in slow motion.
    double scale;        ///< The speed of time, from 0 in a pause to 1.
    int32_t paused;      ///< 1 if this step is frozen.
    int32_t unused;      ///< Padding.
} ThwackStepTime;

/// Names one play, for `thwack_stop`. It may be kept in the game's own state. All zeros names none.
typedef struct ThwackPlaying {
    uint32_t gameplay;  ///< For its delayed pauses and its slow motion, or 0 if it has none.
    uint32_t cosmetic;  ///< Leave it out of a checksum that covers only gameplay.
} ThwackPlaying;

/// Call once at the start of every step, frozen or not.
THWACK_C_API ThwackResult thwack_tick(ThwackState* state);
/// This step as an actor has it, or with THWACK_NOBODY as the world does.
THWACK_C_API ThwackResult thwack_get_time(const ThwackState* state, ThwackActor actor, ThwackStepTime* time);
/// Freezes the world's next steps. Overlapping pauses take the later end.
THWACK_C_API ThwackResult thwack_hit_pause(ThwackState* state, double duration);
/// Freezes one actor's next steps, while the world goes on.
THWACK_C_API ThwackResult thwack_actor_hit_pause(ThwackState* state, ThwackActor actor, double duration);
/// Freezes the world but for `count` actors.
THWACK_C_API ThwackResult thwack_super_freeze(ThwackState* state, double duration, const ThwackActor* exempt,
                                              size_t count);
/// Ends the world's pause and any super freeze, from the next step.
THWACK_C_API ThwackResult thwack_clear_pause(ThwackState* state);
/// Ends one actor's own pause, from the next step.
THWACK_C_API ThwackResult thwack_clear_actor_pause(ThwackState* state, ThwackActor actor);
/// Runs the world at `scale`, 0 to 4, for a real time. `playing` may be NULL.
THWACK_C_API ThwackResult thwack_slow_motion(ThwackState* state, double scale, double duration, ThwackPlaying* playing);

/// @}

/// @defgroup c_bundles Bundles
/// @ingroup c_api
///
/// A field is named by its path, as in a tuning file: "shake.amplitude", "shake.axes.x", "bursts[0].count".
/// @{

/// Starts as the preset of that name, such as "heavy_hit", or with NULL with every channel off.
THWACK_C_API ThwackResult thwack_bundle_init(ThwackBundle* bundle, size_t size, const char* preset);
/// For a field that is a number, a time, an id, a flag (0 or 1), or a priority, a clock or a THWACK_LATE_*.
THWACK_C_API ThwackResult thwack_bundle_set_number(ThwackBundle* bundle, const char* field, double value);
/// For any field, as a tuning file spells it: `out_back`, `steps(4)`, `#FFE0C0`, `4 frames`, `pickup`.
THWACK_C_API ThwackResult thwack_bundle_set_text(ThwackBundle* bundle, const char* field, const char* text);
/// For a field that is a colour, such as "flash.color".
THWACK_C_API ThwackResult thwack_bundle_set_color(ThwackBundle* bundle, const char* field, ThwackColor color);
/// For any field that `thwack_bundle_set_number` takes. A sound that has no id gives -1.
THWACK_C_API ThwackResult thwack_bundle_get_number(const ThwackBundle* bundle, const char* field, double* value);
/// Makes `bundle` do what `other` does too. Where both have a channel, the stronger stays.
THWACK_C_API ThwackResult thwack_bundle_combine(ThwackBundle* bundle, const ThwackBundle* other);

/// An event's amount, and each axis of its place, until it is set. It is 2^-80, so that adding to it gives what adding
/// to 0 would.
#define THWACK_NO_AMOUNT (1.0 / 1099511627776.0 / 1099511627776.0)

/// What happened: who did it to whom, where, and how hard.
typedef struct ThwackEvent {
    ThwackActor source;    ///< The actor that did it, or THWACK_NOBODY.
    ThwackActor target;    ///< With nobody, the target's channels play on the source.
    ThwackVec3 at;         ///< In the game's units. Until an axis is set, the event has no place.
    ThwackVec3 direction;  ///< Of any length. At zero, channels that need one do nothing.
    double strength;       ///< Scales every size.
    double amount;         ///< Damage or score, exact up to 2^53. With THWACK_NO_AMOUNT a popup needs a label.
    uint32_t key;          ///< Unique to this event, so that a correction can move it. 0 is none.
    int32_t player;        ///< Whose gamepad rumbles, or THWACK_EVERYONE.
    int32_t camera;        ///< Which one moves and shows the screen effects, or THWACK_EVERYONE.
    int32_t surface;       ///< 0 to 255, handed on in each cue.
    uint32_t check;        ///< Shows that it began as the default. Leave it as it is.
    int32_t unused;        ///< Padding.
} ThwackEvent;

/// At a strength of 1, with no actors, no place and no amount, for player 0 and every camera.
THWACK_C_API ThwackEvent thwack_default_event(void);

/// The state keeps what it needs of the bundle. `event` and `playing` may be NULL.
THWACK_C_API ThwackResult thwack_play(ThwackState* state, const ThwackBundle* bundle, const ThwackEvent* event,
                                      ThwackPlaying* playing);
/// Ends that play and no other. What is endless winds down over its fall.
THWACK_C_API ThwackResult thwack_stop(ThwackState* state, ThwackPlaying playing);
/// For an actor that has despawned: ends its effects, its pause and its loops.
THWACK_C_API ThwackResult thwack_forget(ThwackState* state, ThwackActor actor);

/// @}

/// @defgroup c_cameras Cameras
/// @ingroup c_api
///
/// Trauma, listeners and leads.
/// @{

/// To every camera. Trauma runs from 0 to 1, and a negative amount takes some away.
THWACK_C_API ThwackResult thwack_add_trauma(ThwackState* state, double amount);
/// To an actor, whose sprite it shakes.
THWACK_C_API ThwackResult thwack_add_actor_trauma(ThwackState* state, ThwackActor actor, double amount);
/// 0 to 1. A camera that is not in use has none.
THWACK_C_API ThwackResult thwack_get_trauma(const ThwackState* state, int32_t camera, double* trauma);
/// 0 to 1. Nobody has none.
THWACK_C_API ThwackResult thwack_get_actor_trauma(const ThwackState* state, ThwackActor actor, double* trauma);
/// Where a camera is. It feels events in full up to `inner` away, and not at all from `outer` on.
/// INFINITY leaves either out: `inner` is then 0 beside an `outer`.
THWACK_C_API ThwackResult thwack_set_listener(ThwackState* state, int32_t camera, ThwackVec3 at, double inner,
                                              double outer);
/// `velocity` is that of what the camera follows, in units a second. It holds until the next call.
THWACK_C_API ThwackResult thwack_lead(ThwackState* state, int32_t camera, ThwackVec3 velocity);
/// Takes a camera's lead, or that of THWACK_EVERYONE, to nothing at once.
THWACK_C_API ThwackResult thwack_cut_lead(ThwackState* state, int32_t camera);
/// For a game that subtracts `origin` from all its positions: does the same to those in the state.
THWACK_C_API ThwackResult thwack_move_origin(ThwackState* state, ThwackVec3 origin);

/// @}

/// @defgroup c_cues Cues
/// @ingroup c_api
///
/// Sounds and loops that belong to no bundle.
/// @{

/// A sound, or anything else that a restore cannot take back. Its id, actors and key tell it apart.
typedef struct ThwackCue {
    uint32_t id;          ///< The game's name for the sound.
    int32_t cuts_oldest;  ///< Past its `copies` it plays in place of the oldest.
    ThwackActor source;   ///< The actor that made it, or THWACK_NOBODY. Forgetting that actor ends its loops.
    ThwackActor target;   ///< The actor that it was done to, or THWACK_NOBODY.
    uint32_t key;         ///< Names the event across a correction. 0 is none.
    uint32_t check;       ///< Shows that it began as the default. Leave it as it is.
    ThwackVec3 at;        ///< In the game's units.
    double volume;        ///< A factor.
    double pitch;         ///< A factor of the playback rate.
    double length;      ///< For how long it counts earlier copies as playing: whole milliseconds, from 0 to 2 seconds.
    int32_t variation;  ///< Which take of the sound, 0 to 255.
    int32_t surface;    ///< Which set of takes, 0 to 255.
    int32_t late;       ///< THWACK_LATE_*.
    int32_t confirmed_only;  ///< Waits until no rollback can undo it.
    int32_t priority;        ///< THWACK_PRIORITY_*.
    int32_t copies;          ///< The most of its id that play at once, up to 255, or 0 for any number.
} ThwackCue;

/// At a volume and a pitch of 1, with no actors, normal priority and no limit on copies.
THWACK_C_API ThwackCue thwack_default_cue(void);

/// Logs a sound for this tick. A cue presenter starts it once, however often the tick is simulated.
THWACK_C_API ThwackResult thwack_cue(ThwackState* state, const ThwackCue* cue);
/// Starts a loop, or updates the one with the same id, source, target and key.
THWACK_C_API ThwackResult thwack_loop(ThwackState* state, const ThwackCue* cue);
/// Ends the loop with the same id, source, target and key.
THWACK_C_API ThwackResult thwack_stop_loop(ThwackState* state, const ThwackCue* cue);

/// @}

/// @defgroup c_near_misses Near misses
/// @ingroup c_api
///
/// The test of a ship against shots and lasers, and the FOCUS and RISK meters.
/// @{

/// A player's ship through one step.
typedef struct ThwackShip {
    ThwackVec2 from;    ///< Where it began the step, in the game's units.
    ThwackVec2 to;      ///< Where it ended the step.
    ThwackActor actor;  ///< The target of the bundle that a reward plays.
    int32_t player;     ///< 0 to 3, or up to 7 if the capacity has them.
    int32_t shielded;   ///< Or invulnerable. It earns nothing, and the shots keep their rewards.
    uint32_t check;     ///< Shows that it began as the default. Leave it as it is.
    int32_t unused;     ///< Padding.
} ThwackShip;

/// Player 0's, with no actor and no shield.
THWACK_C_API ThwackShip thwack_default_ship(void);

/// A shot through one step. One that is all zeros is an empty slot, as is such a laser.
typedef struct ThwackShot {
    uint32_t slot;    ///< Its index in the game's pool, which may be of any size.
    uint32_t serial;  ///< Different each time that the slot is reused.
    ThwackVec2 from;  ///< Where its centre began the step, in the game's units.
    ThwackVec2 to;    ///< Where its centre ended the step.
    double radius;    ///< In the game's units, from 0.
    int32_t hostile;  ///< The default is 1. At 0, as for a friendly shot, it is left out.
    uint32_t check;   ///< Shows that it began as the default. Leave it as it is.
} ThwackShot;

/// A hostile point, with no radius.
THWACK_C_API ThwackShot thwack_default_shot(void);

/// The centre line of a laser at one moment.
typedef struct ThwackSegment {
    ThwackVec2 start;  ///< One end, in the game's units.
    ThwackVec2 end;    ///< The other end.
} ThwackSegment;

/// A capsule through one step. Its slots are numbered apart from the shots'.
typedef struct ThwackLaser {
    uint32_t slot;       ///< Its index in the game's pool of lasers.
    uint32_t serial;     ///< Different each time that the slot is reused.
    ThwackSegment from;  ///< Where it began the step.
    ThwackSegment to;    ///< Where it ended the step. Each end is taken to have moved in a straight line.
    double radius;       ///< Half its width.
    int32_t hostile;     ///< The default is 1. At 0, as for a friendly laser, it is left out.
    uint32_t check;      ///< Shows that it began as the default. Leave it as it is.
} ThwackLaser;

/// Hostile, with no width.
THWACK_C_API ThwackLaser thwack_default_laser(void);

/// One reward.
typedef struct ThwackNearMiss {
    uint32_t slot;     ///< Of the shot or the laser that paid.
    uint32_t serial;   ///< Of the shot or the laser that paid.
    ThwackVec2 at;     ///< The shot's closest point in this step, placed beside where the ship is now.
    double distance;   ///< From the ship to the shot's edge.
    double closeness;  ///< 0 at the outer radius and 1 at the inner.
    int32_t player;    ///< Whose ship earned it.
    int32_t unused;    ///< Padding.
} ThwackNearMiss;

/// Each shot that pays plays `feedback`, or with NULL the preset "close_call". `rewards` needs `room` for one for each
/// shot, unless it is NULL. `paid` gets how many did, and may be NULL.
THWACK_C_API ThwackResult thwack_near_miss_shots(ThwackState* state, const ThwackShip* ship, const ThwackShot* shots,
                                                 size_t count, const ThwackBundle* feedback, ThwackNearMiss* rewards,
                                                 size_t room, size_t* paid);
/// As `thwack_near_miss_shots`. A laser pays again after `laser_cooldown`.
THWACK_C_API ThwackResult thwack_near_miss_lasers(ThwackState* state, const ThwackShip* ship, const ThwackLaser* lasers,
                                                  size_t count, const ThwackBundle* feedback, ThwackNearMiss* rewards,
                                                  size_t room, size_t* paid);

/// What one player has earned.
typedef struct ThwackMeters {
    uint64_t close_calls;  ///< Near misses that have paid, since the start or the last reset.
    double focus;          ///< 0 to 1.
    double risk;           ///< 0 to 1.
    double burst_left;     ///< Seconds of what FOCUS bought, on the world's clock.
    double shield_left;    ///< Seconds of what FOCUS bought, on the world's clock.
    int32_t focus_points;  ///< `focus` in whole points.
    int32_t unused;        ///< Padding.
} ThwackMeters;

/// A player past the capacity is refused.
THWACK_C_API ThwackResult thwack_get_meters(const ThwackState* state, int32_t player, ThwackMeters* meters);
/// Negative points take some away. The meter stops at empty and at full.
THWACK_C_API ThwackResult thwack_add_focus(ThwackState* state, int32_t player, int32_t points);
/// Buys one of THWACK_BOOST_*, or more time for one that is up. With too little FOCUS it is refused.
THWACK_C_API ThwackResult thwack_spend_focus(ThwackState* state, int32_t player, int32_t boost);
/// Raises the streak and restarts its timer.
THWACK_C_API ThwackResult thwack_add_risk(ThwackState* state, int32_t player, int32_t kills);

/// @}

/// @defgroup c_views Views
/// @ingroup c_api
///
/// What to draw. Reading it never changes the state.
/// @{

/// One player's preferences, which peers need not share. Each scale is from 0 to 4.
typedef struct ThwackComfort {
    double shake;           ///< Shakes, trauma and shudders, and the camera's kicks, punches and dips.
    double zoom;            ///< Zooms and pulls.
    double flash;           ///< Flashes, vignettes and parameters that are lights. At 0 nothing blinks either.
    double rumble;          ///< Both motors.
    double motion;          ///< Camera lead, speed lines, motion blur and afterimages.
    int32_t limit_flashes;  ///< No part of the picture flashes more than three times in any second.
    int32_t limit_screen;   ///< A presenter holds the screen's effects to that. `limit_flashes` does too.
    int32_t unused;         ///< Padding.
    uint32_t check;         ///< Shows that it began as the default. Leave it as it is.
} ThwackComfort;

/// Every scale at 1, and a limit on the screen's flashes alone.
THWACK_C_API ThwackComfort thwack_default_comfort(void);
/// No shake, zoom or motion, and faint, limited flashes.
THWACK_C_API ThwackComfort thwack_reduced_motion(void);

/// How far a camera is from where the game put it.
typedef struct ThwackCameraView {
    ThwackVec3 offset;        ///< Add to the camera's position, in the game's units.
    ThwackVec3 rotation;      ///< Radians. z is roll.
    double zoom;              ///< Above 1 is closer.
    ThwackVec3 local_offset;  ///< The part of `offset` that lies along the camera's own axes.
    ThwackVec3 world_offset;  ///< The part that lies along the world's.
} ThwackCameraView;

/// Copy `i`, from 1 to `count`, lies at `step * i` from the actor, and is fainter the further it is.
typedef struct ThwackTrail {
    ThwackVec3 step;  ///< In the game's units.
    double opacity;   ///< Of the nearest copy, 0 to 1.
    int32_t count;    ///< Copies, 0 to 16.
    int32_t unused;   ///< Padding.
} ThwackTrail;

/// How to draw an actor's sprite.
typedef struct ThwackActorView {
    ThwackActor actor;    ///< Whose it is.
    ThwackVec3 offset;    ///< Add to the sprite's position, in the game's units.
    ThwackVec3 scale;     ///< A factor on each axis.
    ThwackVec3 rotation;  ///< Radians.
    ThwackVec3 shear;     ///< The xy, xz and yz terms of a squash that lies along no axis.
    ThwackTrail trail;    ///< Its afterimages.
    double opacity;       ///< 0 to 1. Multiply the sprite's own by it.
    double behind;        ///< Seconds to take its animation back by, while it is shown a freeze that came late.
    ThwackColor flash;    ///< Draw it over the sprite.
    int32_t visible;      ///< 0 while a blink hides it.
} ThwackActorView;

/// Speed lines or motion blur, to draw over the screen.
typedef struct ThwackStreak {
    double amount;         ///< 0 to 1.
    ThwackVec3 direction;  ///< Length 1, or zero for outwards from the centre.
} ThwackStreak;

/// What to draw over the picture. A colour's alpha is its opacity, and is 0 at rest.
typedef struct ThwackScreenView {
    ThwackStreak speed_lines;  ///< The strongest that is playing, times `ThwackComfort::motion`.
    ThwackStreak motion_blur;  ///< The strongest that is playing, times `ThwackComfort::motion`.
    ThwackColor flash;         ///< Over the whole screen.
    ThwackColor vignette;      ///< At its edges.
    ThwackColor fade;          ///< Over the whole screen. `ThwackComfort::flash` does not dim it.
    int32_t unused;            ///< Padding.
} ThwackScreenView;

/// One particle to draw, in the game's units.
typedef struct ThwackParticle {
    ThwackVec3 at;        ///< In the world, or from the actor that it `follows`.
    ThwackVec3 velocity;  ///< Units a second, for drawing it as a streak.
    double size;          ///< Between its burst's `size` and `end_size`, in the game's units.
    double progress;      ///< Through its life, 0 to 1.
    double rotation;      ///< Radians.
    ThwackActor follows;  ///< Unless it is nobody, add this actor's position to `at`.
    ThwackColor color;    ///< Between its burst's `color` and `end_color`.
    uint32_t label;       ///< Its burst's, to pick a sprite by.
    uint32_t index;       ///< In its burst. It never changes.
    int32_t unused;       ///< Padding.
} ThwackParticle;

/// One number or label to draw, in the game's units.
typedef struct ThwackPopupView {
    ThwackVec3 at;        ///< In the world, or from the actor that it `follows`.
    double amount;        ///< The event's, or a sum. It is 0 if there is none.
    double scale;         ///< Starts at 1.5 and settles to 1.
    double progress;      ///< Through its life, 0 to 1.
    double rotation;      ///< Radians.
    ThwackActor follows;  ///< Unless it is nobody, add this actor's position to `at`.
    ThwackColor color;    ///< Already faded.
    uint32_t label;       ///< By convention 0 shows the amount.
    uint32_t index;       ///< Its place in its stack.
    int32_t has_amount;   ///< 0 for a label whose event had no amount.
} ThwackPopupView;

/// One player's motors, each from 0 to 1.
typedef struct ThwackMotors {
    double low;   ///< The heavy motor.
    double high;  ///< The light motor.
} ThwackMotors;

/// The moment that a view reads, for the game's own springs.
typedef struct ThwackViewTime {
    int64_t tick_count;  ///< The state's, when the view was made.
    double now;          ///< Seconds on the real clock, with the view's alpha.
    double world_now;    ///< Seconds on the world's clock, with the view's alpha.
} ThwackViewTime;

/// A plain view, which remembers nothing. `alpha` is how far into the next tick to read, 0 to 1. `comfort` may be NULL.
THWACK_C_API ThwackResult thwack_view_init(ThwackView* view, const ThwackState* state, double alpha,
                                           const ThwackComfort* comfort);
/// It lies between two ticks, so springs that are read at it move smoothly.
THWACK_C_API ThwackResult thwack_view_time(const ThwackView* view, ThwackViewTime* time);
/// A camera that is not in use is at rest.
THWACK_C_API ThwackResult thwack_view_camera(const ThwackView* view, int32_t camera, ThwackCameraView* look);
/// An actor with nothing playing is at rest, as is nobody.
THWACK_C_API ThwackResult thwack_view_actor(const ThwackView* view, ThwackActor actor, ThwackActorView* look);
/// The screen effects for one camera, or with THWACK_EVERYONE for all.
THWACK_C_API ThwackResult thwack_view_screen(const ThwackView* view, int32_t camera, ThwackScreenView* look);
/// One of the game's own values, over every play. It is 0 at rest.
THWACK_C_API ThwackResult thwack_view_parameter(const ThwackView* view, uint32_t id, double* value);
/// One of the game's own values, over the plays on one actor. Nobody has none.
THWACK_C_API ThwackResult thwack_view_actor_parameter(const ThwackView* view, uint32_t id, ThwackActor actor,
                                                      double* value);
/// The levels of the player's highest priority, times `ThwackComfort::rumble`.
THWACK_C_API ThwackResult thwack_view_rumble(const ThwackView* view, int32_t player, ThwackMotors* motors);

/// The actors that are not at rest. It fills an array that has `room` elements, and `count` gets how many it wrote. If
/// there are more, it still writes those that fit, and gives THWACK_ERROR_SHORT_BUFFER. With NULL and no room, `count`
/// gets how many there are.
THWACK_C_API ThwackResult thwack_view_actors(const ThwackView* view, ThwackActorView* actors, size_t room,
                                             size_t* count);
/// Those that are alive. It fills its array as `thwack_view_actors` does.
THWACK_C_API ThwackResult thwack_view_particles(const ThwackView* view, ThwackParticle* particles, size_t room,
                                                size_t* count);
/// Those that show, already stacked. It fills its array as `thwack_view_actors` does.
THWACK_C_API ThwackResult thwack_view_popups(const ThwackView* view, ThwackPopupView* popups, size_t room,
                                             size_t* count);

/// @}

/// @defgroup c_presenters Presenters
/// @ingroup c_api
///
/// Update each once in a drawn frame, after any resimulation. `unconfirmed` is how many of the latest ticks a rollback
/// may still undo: 0 offline, the netcode's prediction window, or the tick count less the last confirmed one.
/// @{

/// How patient a presenter is with what corrections take away or reveal.
typedef struct ThwackPresenterSettings {
    double hold;       ///< How long a cue that a correction removed may take to come back.
    double tolerance;  ///< How old what is THWACK_LATE_DROP may be and still start.
    uint32_t check;    ///< Shows that it began as the default. Leave it as it is.
    int32_t unused;    ///< Padding.
} ThwackPresenterSettings;

/// A hold of 4/60 s, and a tolerance of 0.1 s.
THWACK_C_API ThwackPresenterSettings thwack_default_presenter_settings(void);

/// Running totals of effects.
typedef struct ThwackViewCounts {
    uint64_t late;      ///< Shown from their first frame after their time.
    uint64_t too_late;  ///< Never shown.
    uint64_t moved;     ///< Found again after a correction, and so not shown twice.
    uint64_t undone;    ///< Shown, and then missed after a correction.
    uint64_t overfull;  ///< Counts frames: those in which a table had more rows than the presenter has room for.
} ThwackViewCounts;

/// `size` is the bytes at `presenter`. With NULL for `settings` it has the defaults.
THWACK_C_API ThwackResult thwack_view_presenter_init(ThwackViewPresenter* presenter, size_t size,
                                                     const ThwackPresenterSettings* settings);
/// Sets up `view` as the one to draw. `comfort` may be NULL.
THWACK_C_API ThwackResult thwack_view_presenter_update(ThwackViewPresenter* presenter, const ThwackState* state,
                                                       int32_t unconfirmed, double alpha, const ThwackComfort* comfort,
                                                       ThwackView* view);
/// After a seek or a load: takes what is in the state to have been shown on time.
THWACK_C_API ThwackResult thwack_view_presenter_seek(ThwackViewPresenter* presenter, const ThwackState* state);
/// Since it was set up. A seek does not clear them.
THWACK_C_API ThwackResult thwack_view_presenter_get_counts(const ThwackViewPresenter* presenter,
                                                           ThwackViewCounts* counts);

/// `ThwackCueEvent::phase`. Each start ends in one cancel or one confirm.
enum {
    THWACK_CUE_START,   ///< Play it.
    THWACK_CUE_UPDATE,  ///< Its time, place, volume or pitch has changed.
    THWACK_CUE_CANCEL,  ///< It did not happen after all, or a loop has ended. Fade it out.
    THWACK_CUE_CONFIRM  ///< No rollback can undo it. Let it play on.
};

/// One command from a cue presenter to the game's audio.
typedef struct ThwackCueEvent {
    int32_t phase;      ///< THWACK_CUE_START, or one of the three after it.
    uint32_t handle;    ///< The same in every phase of one cue, and never 0.
    ThwackCue cue;      ///< As it stands now. An update carries the new values.
    double age;         ///< Since it happened.
    double offset;      ///< How far into the sound to begin.
    int64_t tick;       ///< The tick count at which it happened. 0 for a loop.
    int32_t loop;       ///< 1 if it repeats until it is cancelled.
    uint32_t replaces;  ///< For a start that cuts the oldest: the handle of the voice to cut, or 0.
} ThwackCueEvent;

/// Running totals of cues.
typedef struct ThwackCueCounts {
    uint64_t started;    ///< Cues and loops that were started.
    uint64_t cancelled;  ///< Those that were cancelled after they started, as every loop is when it ends.
    uint64_t confirmed;  ///< Those that no rollback can undo any more.
    uint64_t too_late;   ///< THWACK_LATE_DROP cues that never started.
    uint64_t missed;     ///< Came and went between two updates, or found the presenter full.
} ThwackCueCounts;

/// `size` is the bytes at `presenter`. With NULL for `settings` it has the defaults.
THWACK_C_API ThwackResult thwack_cue_presenter_init(ThwackCuePresenter* presenter, size_t size,
                                                    const ThwackPresenterSettings* settings);
/// Gives the sounds to start, change and end. `events` needs `room` for THWACK_MAX_CUE_EVENTS, here and to seek or
/// pause, so that no busy frame can lose one.
THWACK_C_API ThwackResult thwack_cue_presenter_update(ThwackCuePresenter* presenter, const ThwackState* state,
                                                      int32_t unconfirmed, ThwackCueEvent* events, size_t room,
                                                      size_t* count);
/// After a seek or a load: cancels what is unconfirmed and every loop, and plays no backlog.
THWACK_C_API ThwackResult thwack_cue_presenter_seek(ThwackCuePresenter* presenter, const ThwackState* state,
                                                    ThwackCueEvent* events, size_t room, size_t* count);
/// As a pause menu opens: cancels every loop. The next update starts them again.
THWACK_C_API ThwackResult thwack_cue_presenter_pause(ThwackCuePresenter* presenter, const ThwackState* state,
                                                     ThwackCueEvent* events, size_t room, size_t* count);
/// Since it was set up. A seek does not clear them.
THWACK_C_API ThwackResult thwack_cue_presenter_get_counts(const ThwackCuePresenter* presenter, ThwackCueCounts* counts);

/// One command from a rumble presenter to a gamepad.
typedef struct ThwackRumbleEvent {
    ThwackMotors motors;  ///< The new levels. Both are 0 to stop.
    double duration;      ///< Give this to the gamepad, so that a command that is never renewed runs out.
    int32_t player;       ///< Whose gamepad, from 0.
    int32_t unused;       ///< Padding.
} ThwackRumbleEvent;

/// It takes every motor to be still.
THWACK_C_API ThwackResult thwack_rumble_presenter_init(ThwackRumblePresenter* presenter);
/// Gives each level as it changes, and every 50 ms while it rumbles. `events` needs `room` for
/// THWACK_MAX_RUMBLE_EVENTS, here and to pause.
THWACK_C_API ThwackResult thwack_rumble_presenter_update(ThwackRumblePresenter* presenter, const ThwackView* view,
                                                         ThwackRumbleEvent* events, size_t room, size_t* count);
/// As a pause menu opens: stops every motor. The next update starts them again.
THWACK_C_API ThwackResult thwack_rumble_presenter_pause(ThwackRumblePresenter* presenter, ThwackRumbleEvent* events,
                                                        size_t room, size_t* count);

/// @}

/// @defgroup c_eases Eases and springs
/// @ingroup c_api
///
/// They need no state.
/// @{

/// From a name such as "out_back", or a call such as "cubic_bezier(0.25, 0.1, 0.25, 1)".
THWACK_C_API ThwackResult thwack_curve_init(ThwackCurve* curve, const char* text);
/// `t` is held to 0..1.
THWACK_C_API ThwackResult thwack_ease(const ThwackCurve* curve, double t, double* value);

/// A spring at one moment.
typedef struct ThwackSpringView {
    double value;     ///< Where it is.
    double velocity;  ///< Units a second.
    double target;    ///< Where it will come to rest.
    int32_t at_rest;  ///< 1 once the value is exactly the target, and stays so.
    int32_t unused;   ///< Padding.
} ThwackSpringView;

/// Critically damped, at 5 Hz.
THWACK_C_API ThwackSpringSettings thwack_default_spring_settings(void);

/// At rest at `value`. It needs no update: each call gives it the time, on any one clock. `settings` may be NULL.
THWACK_C_API ThwackResult thwack_spring_init(ThwackSpring* spring, const ThwackSpringSettings* settings, double value);
/// Keeps the position and the velocity.
THWACK_C_API ThwackResult thwack_spring_set_target(ThwackSpring* spring, double now, double target);
/// Adds a velocity, in units a second.
THWACK_C_API ThwackResult thwack_spring_kick(ThwackSpring* spring, double now, double change);
/// Jumps to `position`, from where it springs back to the target.
THWACK_C_API ThwackResult thwack_spring_release(ThwackSpring* spring, double now, double position, double velocity);
/// Comes to rest at `position` at once.
THWACK_C_API ThwackResult thwack_spring_snap(ThwackSpring* spring, double position);
/// It changes nothing. A time before the spring was last disturbed reads as that moment.
THWACK_C_API ThwackResult thwack_spring_read(const ThwackSpring* spring, double now, ThwackSpringView* look);

/// @}

/// @defgroup c_checksums Checksums and saves
/// @ingroup c_api
///
/// They are those of the C++ API.
/// @{

/// Of the whole state. It is the same on every platform.
THWACK_C_API ThwackResult thwack_checksum(const ThwackState* state, uint64_t* checksum);
/// No cosmetic can change it. Netcode should compare this one.
THWACK_C_API ThwackResult thwack_gameplay_checksum(const ThwackState* state, uint64_t* checksum);

/// For peers to compare before a match: of the version, the capacity, the settings and `count` bundles, in order.
THWACK_C_API ThwackResult thwack_fingerprint(const ThwackState* state, const ThwackBundle* const* bundles, size_t count,
                                             uint64_t* fingerprint);
/// Of only what can change gameplay.
THWACK_C_API ThwackResult thwack_gameplay_fingerprint(const ThwackState* state, const ThwackBundle* const* bundles,
                                                      size_t count, uint64_t* fingerprint);
/// As `thwack_gameplay_fingerprint`, without the seed.
THWACK_C_API ThwackResult thwack_lobby_fingerprint(const ThwackState* state, const ThwackBundle* const* bundles,
                                                   size_t count, uint64_t* fingerprint);

/// For a file or another machine, where a snapshot is only for this build. `size` gets the bytes written.
THWACK_C_API ThwackResult thwack_save(const ThwackState* state, void* buffer, size_t room, size_t* size);
/// Into a state that has been set up. Bytes after the save's end are ignored.
THWACK_C_API ThwackResult thwack_load(ThwackState* state, const void* bytes, size_t size);

/// @}

/// @defgroup c_tuning Tuning files
/// @ingroup c_api
///
/// Bundles and settings from TOML. The implementation needs THWACK_C_TUNING.
/// @{

/// A bundle to take from a tuning file.
typedef struct ThwackTuningEntry {
    const char* name;         ///< Of a bundle, or of one tier, as in "blows.high".
    ThwackBundle* bundle;     ///< One that has been set up. It is replaced.
    double from;              ///< For a middle or a high tier, gets the least amount that picks it. For others, 0.
    const ThwackBundle* own;  ///< The game's own, which the file is laid over, and which `bundle` gets if the file
                              ///< lacks the name. With NULL, the file needs the name, and is laid over that preset.
} ThwackTuningEntry;

/// Reads the bytes of a tuning file into `count` entries, all or none. `settings`, unless it is NULL, holds the game's
/// own, and changes where the file names one. The result has the file's first mistake. `errors`, unless it is NULL,
/// gets what fits in `room` bytes: the file's mistakes, or on success its warnings, one to a line, or the message of
/// any other refusal. `file_name` is only for those, and may be NULL.
THWACK_C_API ThwackResult thwack_read_tuning(const void* bytes, size_t size, const char* file_name,
                                             ThwackTuningEntry* entries, size_t count, ThwackSettings* settings,
                                             char* errors, size_t room);

/// @}

#ifdef __cplusplus
}
#endif

// NOLINTEND(modernize-*, readability-identifier-naming)

#endif

// Outside the guard, so that it works after an earlier include.
#if defined(THWACK_IMPLEMENTATION) && !defined(__cplusplus)
#error "Define THWACK_IMPLEMENTATION in a C++20 file, not in a C one"
#elif defined(THWACK_IMPLEMENTATION)
#include "platform/public_header.hpp"
#ifdef THWACK_DETAIL_CXX20
#include "c/implementation.inl"
#endif
#endif
