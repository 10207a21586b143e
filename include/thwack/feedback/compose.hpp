#pragma once

// Bundles made from other bundles: tiers, and combining.

#include "bundle.hpp"

namespace thwack {

/// Three sizes of one event, which keep a game in proportion.
struct Tiers {
    Bundle low = {};          ///< For the least amounts.
    Bundle middle = {};       ///< For amounts from `middle_from`.
    Bundle high = {};         ///< For amounts from `high_from`.
    Fix middle_from = 10_fx;  ///< The least amount that picks `middle`.
    Fix high_from = 25_fx;    ///< The least amount that picks `high`.

    /// The highest tier that the amount reaches. An absent one counts as 0.
    [[nodiscard]] constexpr const Bundle& pick(Amount amount) const {
        if (amount.to_fix() >= high_from) { return high; }
        return amount.to_fix() >= middle_from ? middle : low;
    }

    friend constexpr bool operator==(const Tiers&, const Tiers&) = default;
    static constexpr void fields(auto&& field) {
        using namespace detail;
        describe(field, &Tiers::low, "low", "For the least amounts.");
        describe(field, &Tiers::middle, "middle", "For amounts from middle_from.");
        describe(field, &Tiers::high, "high", "For amounts from high_from.");
        describe(field, &Tiers::middle_from,
                 {"middle_from", "amount", {0, 100}, "The least that picks the middle tier."});
        describe(field, &Tiers::high_from, {"high_from", "amount", {0, 100}, "The least that picks the high tier."});
    }
};

namespace detail {

/// Size times time, with rises and falls at half: one number for how much a channel does.
template <Channel T>
constexpr i64 impact_of(const T& channel) {
    Duration time = 1_s;
    if constexpr (requires { weighed_time(channel); }) {
        time = weighed_time(channel);
    } else if constexpr (requires { channel.fall; }) {
        time = channel.duration -
               bounded(channel.rise + channel.fall, Duration{}, greater(channel.duration, Duration{})) / 2;
    } else if constexpr (requires { channel.duration; }) {
        time = channel.duration;
    }
    return mul_shift(time.flicks(), size_of(channel).raw(), 16);
}

template <Channel T>
constexpr void merge_channel(T& kept, const T& offered) {
    if (impact_of(offered) > impact_of(kept)) { kept = offered; }
}

/// A layer takes a free place, or else that of a weaker layer.
template <Channel T, std::size_t N>
constexpr void merge_channel(T (&kept)[N], const T (&offered)[N]) {
    for (const T& layer : offered) {
        T* weakest = kept;
        bool present = false;
        for (T& other : kept) {
            weakest = impact_of(other) < impact_of(*weakest) ? &other : weakest;
            present = present || other == layer;
        }
        if (!present) { merge_channel(*weakest, layer); }
    }
}

}  // namespace detail

/// One bundle that does what both do. Where both have a channel the stronger stays. Those that are lists
/// are layered, as is a shake that `adds`, and past their places the weakest go. The priority is the higher one. All
/// else that is no channel, such as the id, the repeat and the clock, is `first`'s.
THWACK_DETAIL_LAZY [[nodiscard]] constexpr Bundle combine(Bundle first, const Bundle& second) {
    const Shake weaker = detail::impact_of(second.shake) > detail::impact_of(first.shake) ? first.shake : second.shake;
    detail::channel_table<Bundle>([&](auto member, auto /*recipe*/, const detail::ChannelLine& /*line*/) {
        detail::merge_channel(first.*member, second.*member);
    });
    if (weaker.adds && weaker != first.shake) {
        const decltype(Bundle::shake_layers) layers{weaker};
        detail::merge_channel(first.shake_layers, layers);
    }
    first.priority = detail::greater(first.priority, second.priority);
    return first;
}

}  // namespace thwack
