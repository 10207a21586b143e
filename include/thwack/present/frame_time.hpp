#pragma once

// The player's time, which goes on when the ticks do not.

#include "../clocks/fixed_step.hpp"
#include "../feedback/scene.hpp"

namespace thwack {

/// When a frame is drawn. Give a presenter the game's `FixedStep`, or `{alpha, elapsed}`, or only an alpha.
struct FrameTime {
    Fix alpha;         ///< How far into the next tick, 0 to 1.
    Duration elapsed;  ///< Real time since the last frame. With none, a presenter goes by ticks and alpha.

    /// From an alpha, and the frame's time if it is known.
    constexpr FrameTime(Fix into_tick = {}, Duration since_last = {}) : alpha{into_tick}, elapsed{since_last} {}
    /// From an alpha that is a constant, such as 0.5.
    template <class T>
        requires std::floating_point<T> || detail::Integer<T>
    consteval FrameTime(T constant) : alpha{constant} {}
    /// From a clock that has been advanced for this frame.
    constexpr FrameTime(const FixedStep& clock) : alpha{clock.alpha()}, elapsed{clock.elapsed()} {}

    THWACK_DETAIL_FIELDS(FrameTime, alpha, elapsed);
};

namespace detail {

/// Notices when time goes on and the state does not, so that a presenter can stop waiting for it.
class StallWatch {
public:
    /// Once for each frame.
    THWACK_DETAIL_LAZY constexpr void note(const Scene& scene, Duration elapsed) {
        const Duration tick = Duration::from_flicks(scene.instant.pace.real);
        const bool has_ticked = scene.tick != tick_;
        const bool has_wrapped = !has_ticked && scene.now < now_;
        const Duration moved = tick_ < 0 ? Duration{} : greater(scene.now - now_, now_ - scene.now);
        frame_ = elapsed > Duration{} ? elapsed : (has_wrapped ? tick - moved : moved);
        // With no time given, a jump of more than a slow frame is a seek, which takes none.
        unspent_ = elapsed > Duration{} || frame_ <= greater(250_ms, tick * 2) ? frame_ : Duration{};
        idle_ = has_ticked || scene.now > highest_ ? Duration{} : idle_ + frame_;
        is_stalled_ = idle_ >= greater(400_ms, tick * 2);
        // An alpha that wrapped has been through all of its values.
        highest_ = has_ticked ? scene.now : greater(highest_, has_wrapped ? scene.now + tick : scene.now);
        tick_ = scene.tick;
        now_ = scene.now;
    }

    /// How long the last frame took, as far as can be told.
    [[nodiscard]] constexpr Duration frame() const { return frame_; }
    /// The same, never overstated, and once.
    constexpr Duration take_unspent() {
        const Duration taken = unspent_;
        unspent_ = {};
        return taken;
    }
    [[nodiscard]] constexpr bool is_stalled() const { return is_stalled_; }

private:
    i64 tick_ = -1;
    Time now_;
    Time highest_;
    Duration frame_;
    Duration unspent_;
    Duration idle_;
    bool is_stalled_ = false;
};

}  // namespace detail
}  // namespace thwack
