#pragma once

// Where one round of a play is, and how strongly each camera, screen and player feels it from there.

#include "core.hpp"

namespace thwack::detail {

THWACK_DETAIL_LAZY class Spot {
public:
    Vec3 at;  ///< The origin, if the play has no place.
    Fix strength;

    THWACK_DETAIL_SHARED Spot(const PlayRow& play, const PartRow& part, u16 round, Seats<CameraRig> rigs)
        : at{sum_of(play.at, part.offset)},
          strength{greater(play.strength * (1_fx + part.boost), Fix{})},
          to_listener_{play.is_placed || rigs[0].placed == 0 ? Vec3{} : rigs[0].listener.at - play.at},
          cameras_{rigs.count} {
        if (part.every > 0) { vary(part, round); }
        const bool weakens = play.is_placed && play.is_positional && !part.is_everywhere;
        for (int camera = 0; camera < cameras_; ++camera) {
            reach_[camera] = weakens && rigs[camera].placed != 0 ? falloff(rigs[camera].listener, at) : 1_fx;
            nearest_ = greater(nearest_, reach_[camera]);
            differs_ = differs_ || (weakens && rigs[camera].placed != 0 && cameras_ > 1);
        }
    }

    /// The strength of a row on this owner. Distance weakens all that is not drawn at the place itself. A player has
    /// the camera of the same number, or shares them all.
    [[nodiscard]] THWACK_DETAIL_SHARED Fix strength_on(Owner kind, Id owner) const {
        if (is_drawn_in_place(kind)) { return strength; }
        const u32 camera = owner.value - (kind == Owner::screen ? screen_of(0).value : 0);
        return strength * (camera < static_cast<u32>(cameras_) ? reach_[camera] : nearest_);
    }

    /// Whether the cameras may feel it differently, so that each screen needs a row of its own.
    [[nodiscard]] constexpr bool differs_by_camera() const { return differs_; }
    [[nodiscard]] constexpr u8 remoteness() const { return remoteness_of(nearest_); }
    /// For a sound. One with no place is heard where the first listener is.
    [[nodiscard]] constexpr Vec3 heard_at() const { return sum_of(at, to_listener_); }

private:
    constexpr void vary(const PartRow& part, u16 round) {
        const auto random = [&](int which) { return static_cast<i64>(hash_of(part.seed, round, which) >> 34); };
        for (int i = 0; i < 3; ++i) { axis(at, i) += scale_q30(axis(part.scatter, i), 2 * random(i) - one_q30); }
        strength *= 1_fx - scale_q30(unit_range(part.jitter), random(3));
    }

    Vec3 to_listener_;
    int cameras_;
    Fix reach_[most_seats] = {};
    Fix nearest_;
    bool differs_ = false;
};

}  // namespace thwack::detail
