#pragma once

// The hit-pause channel.

#include "../math/amount.hpp"
#include "../store/timing.hpp"

namespace thwack {

/// A hit-pause channel. With `per_amount` it is a line: floor(amount / 3 + 3) frames is
/// `{.duration = 3_frames, .per_amount = 1_frames / 3}`.
struct Pause {
    Duration duration = {};    ///< Rounded to whole ticks.
    Duration per_amount = {};  ///< For each unit of the event's amount.
    Duration limit = endless;  ///< The longest that it gets.
    bool scales = false;       ///< With the event's strength.
    Duration delay = {};       ///< From the event until it begins.
    Fix chance = 1_fx;         ///< How often it plays, 0 to 1.
    Duration cooldown = {};    ///< Real time before it may play again.

    /// The length for an event. The amount counts as far as a `Fix` goes, and as 0 if it is absent.
    [[nodiscard]] constexpr Duration operator()(Amount amount, Fix strength = 1_fx) const {
        Duration total = duration;
        if (per_amount != Duration{}) {
            total = Duration::frames((total + per_amount * amount.to_fix()).flicks() / detail::flicks_per_frame);
        }
        return detail::greater(detail::lesser(scales ? total * strength : total, limit), Duration{});
    }

    friend constexpr bool operator==(const Pause&, const Pause&) = default;
    static constexpr void fields(auto&& field) {
        using namespace detail;
        describe_time(field, &Pause::duration, "duration", "How long the freeze lasts, from the next step.");
        describe_time(field, &Pause::per_amount, "per_amount",
                      "Added for each unit of the event's amount. The sum is floored to whole frames.");
        describe_time(field, &Pause::limit, "limit", "The longest that the freeze gets.");
        describe(field, &Pause::scales, "scales", "Multiplies the freeze by the event's strength.");
        describe_firing<Pause, Stake::gameplay>(field);
    }
};

namespace detail {

constexpr Fix size_of(const Pause& pause) {
    return pause.duration.flicks() > 0 || pause.per_amount.flicks() > 0 ? 1_fx : Fix{};
}

/// For an amount of 10, which stands for a usual hit.
constexpr Duration weighed_time(const Pause& pause) { return pause.duration + pause.per_amount * 10; }

}  // namespace detail
}  // namespace thwack
