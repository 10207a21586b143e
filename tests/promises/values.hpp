#pragma once

// Seeded options of every kind. They come from the `fields` lists, so a new field or channel is tried unasked.

#include "../random_bundles.hpp"

namespace promises {

template <class T>
void vary_fields(T& options, Dice& dice);

/// To a value that a game might use, or to one at the edge of that.
template <class T>
void vary(const FieldInfo& info, T& value, Dice& dice) {
    const auto usual = [&] { return std::lerp(info.usual.low, info.usual.high, dice.pick({0.0, 0.1, 0.3, 0.6, 1.0})); };
    if constexpr (std::same_as<T, Fix>) {
        value = Fix::from_double(usual());
    } else if constexpr (std::same_as<T, Vec3>) {
        value = {Fix::from_double(usual()), Fix::from_double(usual()), Fix::from_double(usual())};
    } else if constexpr (std::same_as<T, int>) {
        value = static_cast<int>(std::min(usual(), dice.pick({1.0, 2.0, 6.0})));
    } else if constexpr (std::same_as<T, Duration>) {
        value = dice.pick({0_s, 5_ms, 1_frames, 3_frames, 3_frames, 150_ms, 150_ms, 400_ms, 1200_ms, endless});
    } else if constexpr (std::same_as<T, bool>) {
        value = !value;
    } else if constexpr (std::same_as<T, Color>) {
        value = dice.pick<Color>({0xFFFFFFFF, 0x000000FF, 0xFF0000FF, "#00FF00A0", "#0000FF40"});
    } else if constexpr (std::same_as<T, Id> || std::same_as<T, OptionalId>) {
        value = dice.below(3);
    } else if constexpr (std::same_as<T, Curve>) {
        value = dice.pick<Curve>({Curve::steps(1 + dice.below(12)), Curve::out_elastic(2, 0.2), Ease::in_bounce,
                                  CubicBezier{0.3, -1, 0.6, 2}, Curve::keys({{0, 0, 6}, {1, 0.5, 3}})});
    } else if constexpr (std::same_as<T, Priority>) {
        value = dice.pick({Priority::low, Priority::high});  // The highest is kept for the probes.
    } else if constexpr (std::is_enum_v<T>) {
        const auto names = 1 + static_cast<int>(std::ranges::count(std::string_view{info.choices}, ' '));
        value = static_cast<T>(dice.below(names));
    } else if constexpr (HasFields<T>) {
        vary_fields(value, dice);
    }
}

/// A third of them.
template <class T>
void vary_fields(T& options, Dice& dice) {
    for_each_field(options, [&dice](const FieldInfo& info, auto& field) {
        if (dice.one_in(3)) { vary(info, field, dice); }
    });
}

template <class T>
void turn_on(T& channel, Dice& dice) {
    do {
        channel = {};
        vary_fields(channel, dice);
    } while (!is_on(channel));
    if constexpr (std::same_as<T, Pause>) {
        // Longer ones would leave most of a match frozen.
        channel.duration = std::min(channel.duration, 150_ms);
        channel.limit = std::min(channel.limit, 400_ms);
    }
}

/// What is gameplay comes from `rules`, and all else from `looks`.
inline Bundle any_bundle(Dice& rules, Dice& looks) {
    Bundle made{.id = rules.below(3),
                .positional = looks.one_in(2),
                .clock = rules.pick({Clock::real, Clock::real, Clock::world, Clock::actor}),
                .outlasts_reset = looks.one_in(30),
                .late = looks.pick({Late::play, Late::play, Late::seek, Late::drop}),
                .confirmed_only = looks.one_in(5),
                .priority = rules.pick({Priority::low, Priority::normal, Priority::high})};
    if (rules.one_in(4)) {
        made.repeat = {rules.pick({1_ms, 110_ms, 20_frames, 900_ms}), rules.pick({0, 2, 3, 9}),
                       looks.pick<Vec3>({{}, {40, 10}}), looks.pick({0_fx, 0.6_fx})};
    }
    const int sparseness = looks.pick({4, 10, 20});
    const auto fill = [&]<class T>(T& channel) {
        constexpr bool is_gameplay = std::same_as<T, Pause> || std::same_as<T, SlowMotion>;
        Dice& dice = is_gameplay ? rules : looks;
        if (dice.one_in(is_gameplay ? 6 : sparseness)) { turn_on(channel, dice); }
    };
    for_each_field(made, [&]<class T>(const FieldInfo& /*info*/, T& field) {
        if constexpr (std::is_array_v<T>) {
            std::ranges::for_each(field, fill);
        } else if constexpr (requires { is_on(field); }) {
            fill(field);
        }
    });
    return made;
}

inline Event any_event(Dice& rules, Dice& looks) {
    return {.source = rules.pick<OptionalId>({{}, 0, 1, 2}),
            .target = rules.pick<OptionalId>({{}, 0, 1, 2, 3, 4}),
            .at = looks.pick<OptionalVec3>({{}, {0, 0}, {30, 5}, {-400, 90, 20}}),
            .direction = looks.pick<Vec3>({{}, {1}, {-3, 4}, {1, 1, 1}}),
            .strength = rules.pick({1_fx, 1_fx, 1_fx, 0.3_fx, 2_fx, 0_fx}),
            .key = looks.one_in(2) ? 0 : looks.below(100'000),
            .amount = rules.pick<Amount>({{}, 0, 5, 5, 30, 30, 50'000}),
            .player = looks.pick({0, 0, 1, everyone, 6, 9, no_one}),
            .camera = looks.pick({everyone, everyone, everyone, 0, 1, 9, no_one}),
            .surface = looks.below(2),
            .pitch = looks.pick({1_fx, 1.5_fx}),
            .delay = rules.pick({0_s, 0_s, 0_s, 0_s, 70_ms}),
            .spares_world = rules.one_in(6)};
}

inline Settings any_settings(Dice& rules, Dice& looks) {
    Settings made;
    do {
        made = {.seed = static_cast<std::uint64_t>(rules.below(1000)),
                .tick_rate = rules.pick({30, 60, 60, 60, 165}),
                .pixel = rules.pick({1_fx, 1_fx, 0.02_fx}),
                .pauses_wait = rules.one_in(2)};
        vary_fields(made.near_miss, rules);
        vary_fields(made.focus, rules);
        vary_fields(made.risk, rules);
    } while (!validate(made));
    made.cameras = looks.pick({1, 2, 4});
    made.up = looks.pick<Vec3>({{0, -1}, {0, 1}, {0, 0, 1}});
    made.space = looks.pick({Space::plane, Space::volume});
    made.trauma_clock = looks.pick({Clock::real, Clock::world, Clock::actor});
    made.whole_pixels = looks.one_in(5);
    vary_fields(made.trauma, looks);
    vary_fields(made.lead, looks);
    return made;
}

}  // namespace promises
