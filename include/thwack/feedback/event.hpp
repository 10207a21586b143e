#pragma once

// What a game tells `play`, and the handle that it gets back.

#include "../base/id.hpp"
#include "../math/amount.hpp"
#include "../math/optional_vec.hpp"
#include "../store/timing.hpp"

namespace thwack {

namespace detail {
struct Access;
}  // namespace detail

/// What happened: who did it to whom, where, and how hard.
struct Event {
    OptionalId source = {};  ///< The actor that did it.
    OptionalId target = {};  ///< The actor that it was done to. Left out, the target's channels play on the source.

    /// In the game's units. Left out, it is the `place` of its target, or else of its source. With neither, the play is
    /// felt in full, its sounds are at the first listener, and its particles and popup are at the origin. No burst or
    /// popup is drawn at a position that has saturated.
    OptionalVec3 at = {};
    Vec3 direction = {};  ///< Of any length. At zero it is from the source's `place` to the target's, if both have one.

    /// Scales sizes, counts, opacity, volume and rumble, and a pause only if that `scales`. At zero or less nothing is
    /// seen, heard or felt, but slow motion and other pauses still apply.
    Fix strength = 1_fx;
    /// Unique to this event, such as an attack's number, so that a correction can move it. 0 is none. It also seeds the
    /// event's random choices, so do not give every hit the same one. It is gameplay if a pause or slow motion has a
    /// `chance`.
    Id key = {};
    Amount amount = {};         ///< Damage or score. Left out, it counts as 0, and a popup with no label is not shown.
    int player = 0;             ///< Whose gamepad rumbles, or `everyone`, or `no_one`.
    int camera = everyone;      ///< Which one moves, and shows the screen effects, or `no_one`.
    int surface = 0;            ///< 0 to 255, handed on in each cue.
    Fix pitch = 1_fx;           ///< Times that of each of its sounds. See `semitones`.
    Duration delay = {};        ///< Before the whole play, on its bundle's clock.
    bool spares_world = false;  ///< Leaves out the bundle's `hit_pause` and `slow_motion`.
    bool confirmed_only = false;  ///< As `Bundle::confirmed_only`, for this play alone: a hit that may not happen.

    friend constexpr bool operator==(const Event&, const Event&) = default;
    static constexpr void fields(auto&& field) {
        using namespace detail;
        describe(field, &Event::source, "source", "The actor that did it.");
        describe(field, &Event::target, "target",
                 "The actor that it was done to. Left out, the target's channels play on the source.");
        describe(field, &Event::at, {"at", "units", {-1000, 1000}, "Where it happened."});
        describe(
            field, &Event::direction,
            {"direction", "units", {-1, 1}, "Of any length. At zero it is from the source's place to the target's."});
        describe(field, &Event::strength,
                 {"strength", "factor", {0, 3}, "Scales every size. At zero or less nothing is seen, heard or felt."});
        describe(field, &Event::key, "key", "Unique to this event, so that a correction can move it. 0 is none.");
        describe(field, &Event::amount,
                 {"amount", "amount", {0, 100}, "Damage or score, for popups, sound layers and pause lines."},
                 {.formerly = Former::big_amount});
        describe(field, &Event::player,
                 {"player", "number", {-2, 7}, "Whose gamepad rumbles. -1 is everyone, and -2 no one."});
        describe(field, &Event::camera,
                 {"camera", "number", {-2, 7}, "Which camera moves and shows screen effects. -1 is all, and -2 none."});
        describe(field, &Event::surface,
                 {"surface", "number", {0, 255}, "Handed on in each cue, to pick a set of takes."});
        describe(field, &Event::pitch, {"pitch", "factor", {0, 2}, "Times that of each of its sounds."});
        describe_time(field, &Event::delay, "delay", "Before the whole play.");
        describe(field, &Event::spares_world, "spares_world", "Leaves out the world's pause and slow motion.");
        describe(field, &Event::confirmed_only, "confirmed_only",
                 "Nothing is seen, heard or felt until no rollback can undo it.");
    }
};

/// Names one play, to ask about it, change it or stop it. It may be kept in the game's own state.
///
/// Each play has its own, even among identical plays in one step. That holds while a step has no more different plays
/// than a default state tells apart: 34, and 16 that have slow motion or a delayed pause. Larger tables raise both, up
/// to 1,024. Two different plays share a handle by chance about once in four billion pairs.
class Playing {
public:
    /// Names no play, so stopping it does nothing.
    constexpr Playing() = default;

    friend constexpr bool operator==(const Playing&, const Playing&) = default;
    static constexpr void fields(auto&& field) {
        field("gameplay", &Playing::gameplay_);
        detail::describe(field, &Playing::cosmetic_, {"cosmetic"}, detail::not_gameplay);
    }

private:
    friend struct detail::Access;

    // Two handles, so that nothing cosmetic reaches a gameplay table. The first is 0 with no gameplay to stop.
    std::uint32_t gameplay_ = 0;
    std::uint32_t cosmetic_ = 0;
};

}  // namespace thwack
