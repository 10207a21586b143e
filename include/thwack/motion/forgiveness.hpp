#pragma once

// Input forgiveness.

#include "../base/id.hpp"
#include "../math/time.hpp"
#include "../schema/field_list.hpp"

namespace thwack {

/// Remembers each press for a moment, so that one made slightly early still counts. It ages only by the `dt` that it is
/// given. Pass `feel.dt(actor)`, and a press made during a hit-pause is still fresh when that ends. Its window lasts as
/// many steps as a hit-pause of that time: 83 ms is five steps at 60 Hz.
class InputBuffer {
public:
    /// The presses that it holds. A ninth action pushes out the oldest.
    static constexpr int capacity = 8;

    /// A press counts for 100 ms.
    constexpr InputBuffer() = default;
    /// At zero or less a press counts only until time next moves.
    constexpr explicit InputBuffer(Duration window) : window_{detail::greater(window, Duration{})} {}

    /// Call once a step, before `press`.
    constexpr void advance(Duration dt) {
        for (int i = count_ - 1; i >= 0; --i) {
            ages_[i] = detail::aged(ages_[i], dt, window_);
            if (ages_[i] > window_) { remove(i); }
        }
    }

    /// Pressing an action that it holds already starts that one's window again.
    constexpr void press(Id action) {
        if (!take(action) && count_ == capacity) {
            remove(0);
            ++dropped_;
        }
        actions_[count_++] = action;
    }

    /// Whether a press still counts. Unlike `take`, it does not use it up.
    [[nodiscard]] constexpr bool has(Id action) const { return find(action) < count_; }

    /// True once for each press.
    constexpr bool take(Id action) {
        const int index = find(action);
        if (index == count_) { return false; }
        remove(index);
        return true;
    }

    /// Forgets every press. `dropped()` keeps its count.
    constexpr void clear() {
        while (count_ > 0) { remove(count_ - 1); }
    }
    /// How many presses have been pushed out for lack of room.
    [[nodiscard]] constexpr std::uint32_t dropped() const { return dropped_; }

    friend constexpr bool operator==(const InputBuffer&, const InputBuffer&) = default;
    static constexpr void fields(auto&& field) {
        field("window", &InputBuffer::window_);
        field("ages", &InputBuffer::ages_);
        field("actions", &InputBuffer::actions_);
        field("count", &InputBuffer::count_);
        field("dropped", &InputBuffer::dropped_);
    }

private:
    friend constexpr bool is_valid(const InputBuffer& buffer, const auto& /*moment*/) {
        return buffer.count_ >= 0 && buffer.count_ <= capacity;
    }

    [[nodiscard]] constexpr int find(Id action) const {
        int index = 0;
        while (index < count_ && actions_[index] != action) { ++index; }
        return index;
    }

    constexpr void remove(int index) {
        for (--count_; index < count_; ++index) {
            ages_[index] = ages_[index + 1];
            actions_[index] = actions_[index + 1];
        }
        ages_[count_] = {};
        actions_[count_] = {};
    }

    Duration window_ = 100_ms;
    Duration ages_[capacity];
    Id actions_[capacity];
    std::int32_t count_ = 0;
    std::uint32_t dropped_ = 0;
};

/// Allows a jump for a moment after the ground has gone. It counts time as an `InputBuffer` does. Leaving the ground
/// within the window after a `take` counts as that jump, and gives no second one.
class CoyoteTime {
public:
    /// The moment lasts 100 ms.
    constexpr CoyoteTime() = default;
    /// The window is held between zero and an hour.
    constexpr explicit CoyoteTime(Duration window) : window_{detail::bounded(window, Duration{}, 3600_s)} {}

    /// Call once a step.
    constexpr void advance(Duration dt, bool grounded) {
        // A jump may take a step or two to leave the ground, and that is not walking off an edge.
        const bool has_jumped = !grounded && since_taken_ <= window_;
        airborne_ = grounded ? Duration{} : (has_jumped ? endless : detail::aged(airborne_, dt, window_));
        since_taken_ = grounded ? detail::aged(since_taken_, dt, window_) : endless;
    }
    /// Whether `take` would allow a jump now.
    [[nodiscard]] constexpr bool open() const { return airborne_ <= window_; }
    /// True once each time the ground is left. A jump that has not left it can be tried again.
    constexpr bool take() {
        if (!open()) { return false; }
        airborne_ = endless;
        since_taken_ = {};
        return true;
    }

    friend constexpr bool operator==(const CoyoteTime&, const CoyoteTime&) = default;
    static constexpr void fields(auto&& field) {
        field("window", &CoyoteTime::window_);
        field("airborne", &CoyoteTime::airborne_);
        field("since_taken", &CoyoteTime::since_taken_);
    }

private:
    Duration window_ = 100_ms;
    Duration airborne_ = endless;
    Duration since_taken_ = endless;  // While it stays on the ground.
};

/// The part of a move during which another may interrupt it.
struct CancelWindow {
    Duration opens = {};        ///< From the start of the move.
    Duration closes = endless;  ///< The first moment that is too late.
    bool needs_hit = false;     ///< Opens only once the move has connected.

    /// Whether the move may be interrupted this far in.
    [[nodiscard]] constexpr bool open(Duration into_move, bool has_hit = false) const {
        return into_move >= opens && into_move < closes && (has_hit || !needs_hit);
    }

    THWACK_DETAIL_FIELDS(CancelWindow, opens, closes, needs_hit);
};

}  // namespace thwack
