/// @file
/// Thwack for C99, C++98 and bindings. docs/c.md is its manual. The structs and enums that it shares with C++ are in
/// c/values.h.
///
/// Link the CMake target thwack::c. In any other build, define THWACK_IMPLEMENTATION before including this header in
/// one C++20 file. That file may also define:
///
/// - `THWACK_C_CAPACITY`: the default capacity, such as `capacities::crowd` or `{.shots = 4096}`
/// - `THWACK_C_TUNING`: for tuning files, which need toml++ 3 and the C++ runtime
/// - `THWACK_C_SHARED`: to export the functions from a shared library
///
/// With `-fno-exceptions` and no tuning files, that file needs no C++ runtime. It calls only `memcpy`, `memmove` and
/// `memset`.
///
/// These rules hold for every function:
///
/// - A call that is refused says why in its result, sets any count that it gives to 0, and changes nothing else.
/// - A pointer may be NULL only where that is said, or for an empty array. A flag is on unless it is 0.
/// - Times are seconds, from 0 to INFINITY, which is endless. Other doubles are finite, and are rounded to 1/65,536.
/// - A number outside its range is refused. Unless another is given, that is under 32,768 on each side of zero.
///   The parts of a vector are held to it instead, and `alpha` and an ease's `t` to 0..1.
/// - A time is rounded to the nearest flick, so `4 / 60.0` is exactly four frames. One of up to 36 days comes back
///   exactly. An event's `amount` may be larger than other numbers: whole ones are exact up to 2^53.
/// - The conversions give the same bits on every platform, with x87 registers and `-ffast-math` too. Doubles that a
///   game works out differently on two peers still differ.
/// - What a call writes to must not overlap its other arguments.
/// - Players and cameras are numbered from 0. THWACK_EVERYONE stands for all of them only where that is said.
/// - A list fills an array that has `room` elements, and `count` gets how many it wrote. If there are more, it still
///   writes those that fit, and gives THWACK_ERROR_SHORT_BUFFER. With NULL and no room, `count` gets how many there
///   are.
/// - A text that a call gives is a list of bytes, in UTF-8. Its `length` includes the zero that ends it.
/// - Structs are laid out alike on every platform, but for pointers. A release may add fields, so compile again.

#ifndef THWACK_H
#define THWACK_H

// NOLINTBEGIN(modernize-*, readability-identifier-naming): this part is C.

#include <stddef.h>
#include <stdint.h>

#include "c/values.h"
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

/// Why a call was refused.
typedef int32_t ThwackError;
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
    ThwackError error;  ///< THWACK_OK, or why not.
    char message[252];  ///< Names the call, the argument and the cause. It is empty on success.
} ThwackResult;

/// @}

/// @defgroup c_objects Objects
/// @ingroup c_api
///
/// Each is plain bytes that the caller owns, with nothing to free. Set one up with its `_init`. After that any copy of
/// its bytes, aligned to 8, is as good as the first. These six macros suit the usual capacity, with room
/// to spare, and may rise in a later release, as may the size of a bundle. For another capacity, allocate what
/// `thwack_sizes_for` says, or define them yourself for the whole program.
///
/// Equal states have equal bytes. Only the label at the start of an object is checked, so never write into its bytes.
/// @{

#ifndef THWACK_STATE_SIZE
#define THWACK_STATE_SIZE 33280  ///< The bytes of a ThwackState.
#endif
#ifndef THWACK_PRESENTER_SIZE
#define THWACK_PRESENTER_SIZE 245760  ///< The bytes of a ThwackPresenter.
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
#define THWACK_MAX_CUE_EVENTS 1024  ///< The room that an array of cue events needs.
#endif
#define THWACK_MAX_RUMBLE_EVENTS 8  ///< The room that an array of rumble events needs.

#define THWACK_DETAIL_OBJECT(size) \
    unsigned char bytes[size];     \
    uint64_t alignment

/// All of a game's feel. A snapshot is a copy of all its bytes, which at another capacity are more than this type has.
typedef union ThwackState {
    THWACK_DETAIL_OBJECT(THWACK_STATE_SIZE);
} ThwackState;

/// Everything that one event sets off.
typedef union ThwackBundle {
    THWACK_DETAIL_OBJECT(8192);
} ThwackBundle;

/// Three bundles for three sizes of one event: "low", "middle" and "high".
typedef union ThwackTiers {
    THWACK_DETAIL_OBJECT(24576);
} ThwackTiers;

/// Up to six bundles at times and offsets, played as one.
typedef union ThwackSequence {
    THWACK_DETAIL_OBJECT(49152);
} ThwackSequence;

/// A ThwackBundle, a ThwackTiers or a ThwackSequence, for the calls that take any of them.
typedef void ThwackFeedback;

/// Remembers what this player has seen, heard and felt. Keep it outside the snapshot.
typedef union ThwackPresenter {
    THWACK_DETAIL_OBJECT(THWACK_PRESENTER_SIZE);
} ThwackPresenter;

/// The part of a presenter that shows each effect from its first frame, and once.
typedef union ThwackViewPresenter {
    THWACK_DETAIL_OBJECT(THWACK_VIEW_PRESENTER_SIZE);
} ThwackViewPresenter;

/// The part of a presenter that plays each sound once.
typedef union ThwackCuePresenter {
    THWACK_DETAIL_OBJECT(THWACK_CUE_PRESENTER_SIZE);
} ThwackCuePresenter;

// The sizes of the rest never change, so their `_init` takes none.

/// The part of a presenter that turns rumble into commands for gamepads.
typedef union ThwackRumblePresenter {
    THWACK_DETAIL_OBJECT(512);
} ThwackRumblePresenter;

/// What to draw. It points at its state and its presenter, and holds until either changes or moves.
/// Only a change of tick is refused. After any other change to the state, it reads safely but wrongly.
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

/// A move between two values, for the game's own state.
typedef union ThwackTween {
    THWACK_DETAIL_OBJECT(192);
} ThwackTween;

/// Turns the time that a frame took into whole ticks. It belongs to the game loop, outside the snapshot.
typedef union ThwackFixedStep {
    THWACK_DETAIL_OBJECT(64);
} ThwackFixedStep;

/// What objects need at one capacity.
typedef struct ThwackSizes {
    uint32_t state;           ///< Bytes for a ThwackState.
    uint32_t bundle;          ///< Bytes for a ThwackBundle.
    uint32_t view_presenter;  ///< Bytes for a ThwackViewPresenter, which always has the default capacity.
    uint32_t cue_presenter;   ///< Bytes for a ThwackCuePresenter, which does too.
    uint32_t save;            ///< Bytes that are enough for any save.
    uint32_t cue_events;      ///< Elements of an array of cue events.
    uint32_t presenter;       ///< Bytes for a ThwackPresenter.
    uint32_t tiers;           ///< Bytes for a ThwackTiers.
    uint32_t sequence;        ///< Bytes for a ThwackSequence.
} ThwackSizes;

/// At the default capacity.
THWACK_C_API ThwackSizes thwack_sizes(void);
/// At any capacity. A table may have up to 65,536 rows.
THWACK_C_API ThwackResult thwack_sizes_for(const ThwackCapacity* capacity, ThwackSizes* sizes);
/// That of a C++ `State`, unless the implementation was compiled with THWACK_C_CAPACITY.
THWACK_C_API ThwackCapacity thwack_default_capacity(void);
/// One of "none", "gameplay_only", "menu" and "crowd".
THWACK_C_API ThwackResult thwack_named_capacity(const char* name, ThwackCapacity* capacity);
/// The THWACK_VERSION of the implementation.
THWACK_C_API int32_t thwack_version(void);

/// @}

/// @defgroup c_values Values
/// @ingroup c_api
///
/// Actors, constants, vectors and colours.
/// @{

/// What stands in for a number.
enum {
    THWACK_NOBODY = -1,    ///< For an actor.
    THWACK_EVERYONE = -1,  ///< For a player or a camera: all of them.
    THWACK_NO_ONE = -2     ///< For an event's player or camera: none of them.
};

/// @}

/// @defgroup c_state The state
/// @ingroup c_api
///
/// Options that have a `check` must start as what their `thwack_default_` function gives. A zeroed one is refused,
/// since it would play at no strength.
/// @{

/// 60 ticks a second, one camera and a seed of 0, for a flat game in pixels.
THWACK_C_API ThwackSettings thwack_default_settings(void);

/// `size` is the bytes at `state`. With NULL for `settings` it has the defaults.
THWACK_C_API ThwackResult thwack_state_init(ThwackState* state, size_t size, const ThwackSettings* settings);
/// The same with tables of any size. `thwack_sizes_for` says how many bytes that takes. `capacity` may be NULL.
THWACK_C_API ThwackResult thwack_state_init_with(ThwackState* state, size_t size, const ThwackSettings* settings,
                                                 const ThwackCapacity* capacity);
/// As it was set up with.
THWACK_C_API ThwackResult thwack_get_capacity(const ThwackState* state, ThwackCapacity* capacity);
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

/// `table` is the name of a field of ThwackCapacity, such as "bursts".
THWACK_C_API ThwackResult thwack_get_table_use(const ThwackState* state, const char* table, ThwackTableUse* use);
/// Whether nothing is playing or waiting to. Game logic must not branch on it.
THWACK_C_API ThwackResult thwack_get_at_rest(const ThwackState* state, ThwackFlag* at_rest);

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
    double scale;        ///< The speed of time: 0 in a pause, usually 1, and at most 4.
    ThwackFlag paused;   ///< 1 if this step is frozen.
    int32_t unused;      ///< Padding.
} ThwackStepTime;

/// Names one play, to ask about it, change it or stop it. It may be kept in the game's own state. All zeros names none.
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

/// What one drawn frame has to do.
typedef struct ThwackSteps {
    double alpha;    ///< How far into the next tick the frame is, 0 to 1.
    double elapsed;  ///< The frame's time.
    double skipped;  ///< All the time that stalls have cost.
    int32_t ticks;   ///< How many steps to run first.
    int32_t unused;  ///< Padding.
} ThwackSteps;

/// 60 ticks a second, and a longest frame of 0.25 s.
THWACK_C_API ThwackFixedStepSettings thwack_default_fixed_step_settings(void);
/// `settings` may be NULL.
THWACK_C_API ThwackResult thwack_fixed_step_init(ThwackFixedStep* clock, const ThwackFixedStepSettings* settings);
/// Once in each drawn frame, with the time since the last. A negative time counts as none.
THWACK_C_API ThwackResult thwack_fixed_step_advance(ThwackFixedStep* clock, double seconds, ThwackSteps* steps);

/// @}

/// @defgroup c_bundles Bundles
/// @ingroup c_api
///
/// A field is named by its path, as in a tuning file: "shake.amplitude", "shake.axes.x", "bursts[0].count". Tiers have
/// "high_from" and "low.flash.duration", and a sequence has "beats[1].delay" and "beats[1].bundle.flash.duration".
///
/// Fields have the units and the limits that they have there. Set a vector by its parts, and a spring by its frequency
/// and damping. A field's former name is refused, with a message that gives the new one.
/// @{

/// Which of the three kinds of feedback something is.
typedef int32_t ThwackFeedbackKind;
enum {
    THWACK_FEEDBACK_BUNDLE,   ///< One bundle.
    THWACK_FEEDBACK_TIERS,    ///< Three sizes of one event.
    THWACK_FEEDBACK_SEQUENCE  ///< Bundles at times and offsets.
};

/// A preset, or an entry of a tuning file.
typedef struct ThwackNamed {
    ThwackFeedbackKind kind;  ///< What to set up for it.
    char name[252];           ///< As it is spelt there.
} ThwackNamed;

/// A list of every preset.
THWACK_C_API ThwackResult thwack_list_presets(ThwackNamed* presets, size_t room, size_t* count);

/// The number of a sound, a label or a parameter that is given by name: one of the presets', or one of the game's own.
THWACK_C_API ThwackResult thwack_id_of(const char* name, uint32_t* id);

/// Starts as the preset of that name, such as "heavy_hit", or with NULL with every channel off.
THWACK_C_API ThwackResult thwack_bundle_init(ThwackBundle* bundle, size_t size, const char* preset);
/// Starts as the preset "hits", or with NULL as three blank bundles.
THWACK_C_API ThwackResult thwack_tiers_init(ThwackTiers* tiers, size_t size, const char* preset);
/// Starts as the preset of that name, such as "boss_death", or with NULL with every beat blank.
THWACK_C_API ThwackResult thwack_sequence_init(ThwackSequence* sequence, size_t size, const char* preset);

/// What a field holds.
typedef int32_t ThwackFieldKind;
enum {
    THWACK_FIELD_NUMBER,   ///< One that may have a fraction.
    THWACK_FIELD_SECONDS,  ///< A time.
    THWACK_FIELD_WHOLE,    ///< A whole number.
    THWACK_FIELD_ID,       ///< A whole number that names something. A sound's is -1 while it has none.
    THWACK_FIELD_FLAG,     ///< 0 or 1.
    THWACK_FIELD_CHOICE,   ///< One of its `choices`, or as a number its place among them.
    THWACK_FIELD_COLOR,    ///< A colour.
    THWACK_FIELD_CURVE     ///< An ease, as text.
};

/// One field, for an editor. Its texts last for ever, and are empty where there is nothing to say.
typedef struct ThwackField {
    double usual_low;      ///< Where most values lie, as for the ends of a slider.
    double usual_high;     ///< The other end. Both are infinite if it has no such range.
    double low;            ///< The least that is allowed.
    double high;           ///< The most.
    ThwackFieldKind kind;  ///< What it holds.
    ThwackFlag gameplay;   ///< 1 if peers must agree on it.
    char path[64];         ///< Its name in the other calls.
    const char* unit;      ///< Such as "pixels" or "hertz".
    const char* help;      ///< One line.
    const char* choices;   ///< Names, split by spaces.
} ThwackField;

/// A list of every field that it has, in order.
THWACK_C_API ThwackResult thwack_bundle_list_fields(const ThwackFeedback* bundle, ThwackField* fields, size_t room,
                                                    size_t* count);
/// For any field but a colour or a curve.
THWACK_C_API ThwackResult thwack_bundle_set_number(ThwackFeedback* bundle, const char* field, double value);
/// For any field, as a tuning file spells it: `out_back`, `steps(4)`, `#FFE0C0`, `4 frames`, `pickup`.
THWACK_C_API ThwackResult thwack_bundle_set_text(ThwackFeedback* bundle, const char* field, const char* text);
/// For a field that is a colour, such as "flash.color".
THWACK_C_API ThwackResult thwack_bundle_set_color(ThwackFeedback* bundle, const char* field, ThwackColor color);
/// Copies a whole bundle into tiers, as "low", or into a sequence, as "beats[0].bundle".
THWACK_C_API ThwackResult thwack_bundle_set_part(ThwackFeedback* bundle, const char* field, const ThwackBundle* part);
/// For any field but a colour or a curve. A sound that has no id gives -1.
THWACK_C_API ThwackResult thwack_bundle_get_number(const ThwackFeedback* bundle, const char* field, double* value);
/// For any field, as a text that `thwack_bundle_set_text` reads back to the same bits.
THWACK_C_API ThwackResult thwack_bundle_get_text(const ThwackFeedback* bundle, const char* field, char* text,
                                                 size_t room, size_t* length);
/// For a field that is a colour.
THWACK_C_API ThwackResult thwack_bundle_get_color(const ThwackFeedback* bundle, const char* field, ThwackColor* color);
/// Copies a tier or a beat's bundle into `part`, which has been set up.
THWACK_C_API ThwackResult thwack_bundle_get_part(const ThwackFeedback* bundle, const char* field, ThwackBundle* part);
/// Copies the highest tier that `amount` reaches into `part`, which has been set up.
THWACK_C_API ThwackResult thwack_tiers_pick(const ThwackTiers* tiers, double amount, ThwackBundle* part);
/// Makes `bundle` do what `other` does too. Where both have a channel, the stronger stays.
THWACK_C_API ThwackResult thwack_bundle_combine(ThwackBundle* bundle, const ThwackBundle* other);

/// A rule of game feel that a bundle breaks. Its texts last for ever.
typedef struct ThwackFinding {
    const char* channel;  ///< The bundle's field, or "" for the whole bundle.
    const char* advice;   ///< What to change.
    const char* tier;     ///< Such as "low" in tiers, or "beats[0]" in a sequence.
    ThwackFault fault;    ///< The rule.
    int32_t unused;       ///< Padding.
} ThwackFinding;

/// A list of the first 64 findings, which is empty if the audit passes.
THWACK_C_API ThwackResult thwack_audit(const ThwackFeedback* bundle, ThwackFinding* findings, size_t room,
                                       size_t* count);

/// @}

/// @defgroup c_plays Plays
/// @ingroup c_api
///
/// Setting a bundle off, and changing or stopping it.
///
/// An event has no place until one axis of its `at` is set. The other axes then count as 0.
/// @{

/// An event's amount, and each axis of its place, until it is set. It is 2^-80, so that adding to it gives what adding
/// to 0 would.
#define THWACK_NO_AMOUNT (1.0 / 1099511627776.0 / 1099511627776.0)

/// At a strength of 1, with no actors, no place and no amount, for player 0 and every camera.
THWACK_C_API ThwackEvent thwack_default_event(void);

/// Plays a bundle, a sequence, or the tier that the event's amount picks. The state keeps what it needs of it. `event`
/// and `playing` may be NULL.
THWACK_C_API ThwackResult thwack_play(ThwackState* state, const ThwackFeedback* bundle, const ThwackEvent* event,
                                      ThwackPlaying* playing);
/// Call it in each step for as long as the play should go on. It begins once, takes each call's strength, place,
/// direction and pitch, and winds down when the calls stop. `event` and `playing` may be NULL.
THWACK_C_API ThwackResult thwack_sustain(ThwackState* state, const ThwackBundle* bundle, const ThwackEvent* event,
                                         ThwackPlaying* playing);
/// Whether a play is under way or waiting to be.
THWACK_C_API ThwackResult thwack_is_playing(const ThwackState* state, ThwackPlaying playing, ThwackFlag* is_playing);
/// In place of its event's, for all that is seen, felt or still to be heard.
THWACK_C_API ThwackResult thwack_set_strength(ThwackState* state, ThwackPlaying playing, double strength);
/// Gives a play another place. Particles that are in flight stay where they are.
THWACK_C_API ThwackResult thwack_move(ThwackState* state, ThwackPlaying playing, ThwackVec3 at);
/// Says where an actor is, in each step. A play with no place of its own is at its actor's.
THWACK_C_API ThwackResult thwack_place(ThwackState* state, ThwackActor actor, ThwackVec3 at);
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

/// At a volume and a pitch of 1, with no actors, normal priority and no limit on copies.
THWACK_C_API ThwackCue thwack_default_cue(void);

/// Logs a sound for this tick. A presenter starts it once, however often the tick is simulated.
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

/// Player 0's, with no actor and no shield.
THWACK_C_API ThwackShip thwack_default_ship(void);

/// A hostile point, with no radius.
THWACK_C_API ThwackShot thwack_default_shot(void);

/// Hostile, with no width.
THWACK_C_API ThwackLaser thwack_default_laser(void);

/// Each shot that pays plays `feedback`, or with NULL the preset "close_call". `rewards` needs `room` for one for each
/// shot, unless it is NULL. `paid` gets how many did, and may be NULL.
THWACK_C_API ThwackResult thwack_near_miss_shots(ThwackState* state, const ThwackShip* ship, const ThwackShot* shots,
                                                 size_t count, const ThwackBundle* feedback, ThwackNearMiss* rewards,
                                                 size_t room, size_t* paid);
/// As `thwack_near_miss_shots`. A laser pays again after `laser_cooldown`.
THWACK_C_API ThwackResult thwack_near_miss_lasers(ThwackState* state, const ThwackShip* ship, const ThwackLaser* lasers,
                                                  size_t count, const ThwackBundle* feedback, ThwackNearMiss* rewards,
                                                  size_t room, size_t* paid);

/// Whether a shot has paid this player, for a debug overlay.
THWACK_C_API ThwackResult thwack_shot_has_paid(const ThwackState* state, int32_t player, const ThwackShot* shot,
                                               ThwackFlag* has_paid);
/// The same for a laser.
THWACK_C_API ThwackResult thwack_laser_has_paid(const ThwackState* state, int32_t player, const ThwackLaser* laser,
                                                ThwackFlag* has_paid);
/// The band in the game's units, as for a hitbox or an overlay.
THWACK_C_API ThwackResult thwack_get_near_miss_band(const ThwackState* state, ThwackNearMissSettings* band);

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
/// Buys a boost, or more time for one that is up. With too little FOCUS it is refused.
THWACK_C_API ThwackResult thwack_spend_focus(ThwackState* state, int32_t player, ThwackBoost boost);
/// Raises the streak and restarts its timer.
THWACK_C_API ThwackResult thwack_add_risk(ThwackState* state, int32_t player, int32_t kills);

/// @}

/// @defgroup c_views Views
/// @ingroup c_api
///
/// What to draw. Reading it never changes the state.
/// @{

/// Every scale at 1, and a limit on the screen's flashes alone.
THWACK_C_API ThwackComfort thwack_default_comfort(void);
/// No shake, zoom or motion, and faint, limited flashes.
THWACK_C_API ThwackComfort thwack_reduced_motion(void);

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

/// A list of the actors that are not at rest.
THWACK_C_API ThwackResult thwack_view_actors(const ThwackView* view, ThwackActorView* actors, size_t room,
                                             size_t* count);
/// A list of those that are alive.
THWACK_C_API ThwackResult thwack_view_particles(const ThwackView* view, ThwackParticle* particles, size_t room,
                                                size_t* count);

/// One array for each number of a particle, as instanced drawing wants them. Leave any that you do not need NULL.
typedef struct ThwackParticleArrays {
    float* x;              ///< Position, in the game's units.
    float* y;              ///< Position, in the game's units.
    float* z;              ///< Position, in the game's units.
    float* velocity_x;     ///< Units a second.
    float* velocity_y;     ///< Units a second.
    float* velocity_z;     ///< Units a second.
    float* size;           ///< In the game's units.
    ThwackColor* color;    ///< With straight alpha.
    uint32_t* label;       ///< Its burst's, to pick a sprite by.
    uint32_t* index;       ///< In its burst, from 0 in order of birth.
    float* progress;       ///< Through its life, 0 to 1.
    float* rotation;       ///< Radians, from -pi to pi.
    ThwackActor* follows;  ///< Unless it is nobody, add this actor's position.
} ThwackParticleArrays;

/// The same list, many times faster, into arrays that each have `room` elements. `arrays` may be NULL, with no room.
THWACK_C_API ThwackResult thwack_view_particle_arrays(const ThwackView* view, const ThwackParticleArrays* arrays,
                                                      size_t room, size_t* count);
/// A list of those that show, already stacked.
THWACK_C_API ThwackResult thwack_view_popups(const ThwackView* view, ThwackPopupView* popups, size_t room,
                                             size_t* count);

/// @}

/// @defgroup c_presenters Presenters
/// @ingroup c_api
///
/// Update a presenter once in a drawn frame, after any resimulation. `unconfirmed` is how many of the latest ticks a
/// rollback may still undo: 0 offline, the netcode's prediction window, or the tick count less the last confirmed one.
/// With 0, a ThwackPresenter takes every play as final until a correction comes. From then on it allows for the
/// deepest that it has met.
/// @{

/// A hold of 4/60 s, and a tolerance of 0.1 s.
THWACK_C_API ThwackPresenterSettings thwack_default_presenter_settings(void);

/// `size` is the bytes at `presenter`. Give it the capacity of the state. `settings` and `capacity` may be NULL.
THWACK_C_API ThwackResult thwack_presenter_init(ThwackPresenter* presenter, size_t size,
                                                const ThwackPresenterSettings* settings,
                                                const ThwackCapacity* capacity);
/// Sets up `view` as the frame to draw, hear and feel. `elapsed` is the real time since the last frame, or 0 if that is
/// not known. `comfort` may be NULL.
THWACK_C_API ThwackResult thwack_presenter_update(ThwackPresenter* presenter, const ThwackState* state,
                                                  int32_t unconfirmed, double alpha, double elapsed,
                                                  const ThwackComfort* comfort, ThwackView* view);
/// In place of an update while a menu is open. It cancels every loop and stops the motors, until the next update.
/// `comfort` may be NULL, for that of the last frame.
THWACK_C_API ThwackResult thwack_presenter_pause(ThwackPresenter* presenter, const ThwackState* state,
                                                 const ThwackComfort* comfort, ThwackView* view);
/// For a jump that could pass for play, as a replay's short skip does: takes the state to have been shown on time.
THWACK_C_API ThwackResult thwack_presenter_seek(ThwackPresenter* presenter, const ThwackState* state);
/// Since it was set up.
THWACK_C_API ThwackResult thwack_presenter_get_counts(const ThwackPresenter* presenter, ThwackShownCounts* counts);

/// The sounds to start, change and end in a frame. A plain view has none. So that no busy frame can lose one, `events`
/// always needs `room` for THWACK_MAX_CUE_EVENTS, or for the `cue_events` of another capacity.
THWACK_C_API ThwackResult thwack_view_cues(const ThwackView* view, ThwackCueEvent* events, size_t room, size_t* count);
/// The commands for gamepads in a frame. `events` needs `room` for THWACK_MAX_RUMBLE_EVENTS.
THWACK_C_API ThwackResult thwack_view_rumbles(const ThwackView* view, ThwackRumbleEvent* events, size_t room,
                                              size_t* count);

/// @}

/// @defgroup c_presenter_parts A presenter's parts
/// @ingroup c_api
///
/// The picture, the sounds and the rumble, each alone, at the default capacity.
/// @{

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

/// @defgroup c_eases Eases, springs and tweens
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
    double value;        ///< Where it is.
    double velocity;     ///< Units a second.
    double target;       ///< Where it will come to rest.
    ThwackFlag at_rest;  ///< 1 once the value is exactly the target, and stays so.
    int32_t unused;      ///< Padding.
} ThwackSpringView;

/// Critically damped, at 5 Hz.
THWACK_C_API ThwackSpringSettings thwack_default_spring_settings(void);

/// A spring that is over after `duration`. `bounce` is -0.99 to 0.99, and 0 does not overshoot. `distance` is how far
/// it has to go, for its tolerance, or 0.
THWACK_C_API ThwackResult thwack_spring_settings_for(double duration, double bounce, double distance,
                                                     ThwackSpringSettings* settings);

/// At rest at `value`. It needs no update: each call gives it the time, on any one clock. `settings` may be NULL.
THWACK_C_API ThwackResult thwack_spring_init(ThwackSpring* spring, const ThwackSpringSettings* settings, double value);
/// Keeps the position and the velocity.
THWACK_C_API ThwackResult thwack_spring_set_target(ThwackSpring* spring, double now, double target);
/// The same for an angle, by the short way. `full_turn` is 2 pi for radians, or 360.
THWACK_C_API ThwackResult thwack_spring_turn_to(ThwackSpring* spring, double now, double angle, double full_turn);
/// Adds a velocity, in units a second.
THWACK_C_API ThwackResult thwack_spring_kick(ThwackSpring* spring, double now, double change);
/// Jumps to `position`, from where it springs back to the target.
THWACK_C_API ThwackResult thwack_spring_release(ThwackSpring* spring, double now, double position, double velocity);
/// Comes to rest at `position` at once.
THWACK_C_API ThwackResult thwack_spring_snap(ThwackSpring* spring, double position);
/// It changes nothing. A time before the spring was last disturbed reads as that moment.
THWACK_C_API ThwackResult thwack_spring_read(const ThwackSpring* spring, double now, ThwackSpringView* look);

/// A tween at one moment.
typedef struct ThwackTweenView {
    double value;          ///< Until it is started, its `from`.
    double target;         ///< Its `to`, or the end that it was last given.
    double ends_at;        ///< When it is done, to start the next one at. INFINITY if it is not started or never ends.
    ThwackFlag done;       ///< 1 once its last leg has ended, or it has been reversed to its beginning.
    ThwackFlag just_done;  ///< 1 if that was in the step of `dt` that led up to now.
    ThwackFlag reversed;   ///< 1 if it is on its way back to its beginning, or has got there.
    int32_t unused;        ///< Padding.
} ThwackTweenView;

/// One leg from 0 to 0, in no time.
THWACK_C_API ThwackTweenSettings thwack_default_tween_settings(void);

/// It waits to be started. Like a spring it needs no update. With NULL for `ease` it is linear.
THWACK_C_API ThwackResult thwack_tween_init(ThwackTween* tween, const ThwackTweenSettings* settings,
                                            const ThwackCurve* ease);
/// Its delay counts from `now`. Starting it again plays it from the beginning.
THWACK_C_API ThwackResult thwack_tween_start(ThwackTween* tween, double now);
/// Carries on as if started `elapsed` ago.
THWACK_C_API ThwackResult thwack_tween_seek(ThwackTween* tween, double now, double elapsed);
/// Turns round where it is, and goes back along its own path.
THWACK_C_API ThwackResult thwack_tween_reverse(ThwackTween* tween, double now);
/// Goes from where it is to a new end, in one leg. If it is bound there already, it carries on.
THWACK_C_API ThwackResult thwack_tween_retarget(ThwackTween* tween, double now, double to);
/// The same for an angle, by the short way. `full_turn` is 2 pi for radians, or 360.
THWACK_C_API ThwackResult thwack_tween_turn_to(ThwackTween* tween, double now, double angle, double full_turn);
/// It changes nothing. `dt` is only for `just_done`, and may be 0.
THWACK_C_API ThwackResult thwack_tween_read(const ThwackTween* tween, double now, double dt, ThwackTweenView* look);
/// Whether it passed `marker`, a time into each leg, in the step of `dt` that led up to `now`.
THWACK_C_API ThwackResult thwack_tween_just_passed(const ThwackTween* tween, double marker, double now, double dt,
                                                   ThwackFlag* has_passed);

/// @}

/// @defgroup c_checksums Checksums and saves
/// @ingroup c_api
///
/// They are those of a C++ state of the same capacity. A fingerprint is that of the same bundles in one C++ array.
/// @{

/// Of the whole state. It is the same on every platform.
THWACK_C_API ThwackResult thwack_checksum(const ThwackState* state, uint64_t* checksum);
/// No cosmetic can change it. Netcode should compare this one.
THWACK_C_API ThwackResult thwack_gameplay_checksum(const ThwackState* state, uint64_t* checksum);

/// For peers to compare before a match: of the version, the capacity, the settings and `count` bundles, in order.
/// Tiers and sequences may be among those, cast to a ThwackBundle.
THWACK_C_API ThwackResult thwack_fingerprint(const ThwackState* state, const ThwackBundle* const* bundles, size_t count,
                                             uint64_t* fingerprint);
/// Of only what can change gameplay.
THWACK_C_API ThwackResult thwack_gameplay_fingerprint(const ThwackState* state, const ThwackBundle* const* bundles,
                                                      size_t count, uint64_t* fingerprint);
/// As `thwack_gameplay_fingerprint`, without the seed.
THWACK_C_API ThwackResult thwack_lobby_fingerprint(const ThwackState* state, const ThwackBundle* const* bundles,
                                                   size_t count, uint64_t* fingerprint);

/// A text with a line for each field in which two states differ, such as "gameplay.rng.state: 1 != 2".
THWACK_C_API ThwackResult thwack_diff(const ThwackState* state, const ThwackState* other, char* text, size_t room,
                                      size_t* length);
/// A text with a line for each field that the checksum covers, so that the logs of two peers can be compared.
THWACK_C_API ThwackResult thwack_dump(const ThwackState* state, char* text, size_t room, size_t* length);

/// For a file or another machine, where a snapshot is only for this build. `size` gets the bytes written.
THWACK_C_API ThwackResult thwack_save(const ThwackState* state, void* buffer, size_t room, size_t* size);
/// Into a state that has been set up. Bytes after the save's end are ignored.
THWACK_C_API ThwackResult thwack_load(ThwackState* state, const void* bytes, size_t size);

/// @}

/// @defgroup c_tuning Tuning files
/// @ingroup c_api
///
/// Bundles and settings from TOML. The implementation needs THWACK_C_TUNING. These calls use the heap, and free all of
/// it before they return.
/// @{

/// A bundle, a set of tiers or a sequence, and its name in a tuning file.
typedef struct ThwackTuningEntry {
    const char* name;           ///< Of an entry, or of one bundle in it, as in "blows.high" or "finale.beats[1]".
    ThwackFeedback* bundle;     ///< One that has been set up. Reading replaces it.
    double from;                ///< For a middle or a high tier, gets the least amount that picks it. For others, 0.
    const ThwackFeedback* own;  ///< The game's own, which the file is laid over, and which `bundle` gets if the file
                                ///< lacks the name. With NULL, the file needs the name, and is laid over that preset.
} ThwackTuningEntry;

/// A list of a file's bundles, sets of tiers and sequences. `file_name` is only for a refusal, and may be NULL.
THWACK_C_API ThwackResult thwack_list_tuning(const void* bytes, size_t size, const char* file_name, ThwackNamed* names,
                                             size_t room, size_t* count);

/// Reads the bytes of a tuning file into `count` entries, all or none. `settings`, unless it is NULL, holds the game's
/// own, and changes where the file names one. The result has the file's first mistake. `errors`, unless it is NULL,
/// gets what fits in `room` bytes: the file's mistakes, or on success its warnings, one to a line, or the message of
/// any other refusal. `file_name` is only for those, and may be NULL.
THWACK_C_API ThwackResult thwack_read_tuning(const void* bytes, size_t size, const char* file_name,
                                             ThwackTuningEntry* entries, size_t count, ThwackSettings* settings,
                                             char* errors, size_t room);

/// Gives a list of bytes, with no zero after them: the file that `bytes` now holds, with the game's edits in it. Those
/// are where the entries and `settings` differ from `as_read`, which is the file as they were read from it. So
/// comments, other entries and other people's changes stay. It is refused if someone else has changed the same field.
/// Either file may be empty. `own_settings` are those that it is read over. Both settings may be NULL.
THWACK_C_API ThwackResult thwack_write_tuning(const void* bytes, size_t size, const void* as_read, size_t read_size,
                                              const ThwackTuningEntry* entries, size_t count,
                                              const ThwackSettings* settings, const ThwackSettings* own_settings,
                                              void* buffer, size_t room, size_t* written);
/// A text of C++ that defines the same bundle or sequence as a constant.
THWACK_C_API ThwackResult thwack_write_cpp(const char* name, const ThwackFeedback* bundle, char* text, size_t room,
                                           size_t* length);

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
