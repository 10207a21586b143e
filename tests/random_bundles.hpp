#pragma once

// Seeded bundles and events for property tests. They are drawn from few values, so that plays often collide.

#include "support.hpp"

class Dice {
public:
    explicit Dice(std::uint64_t seed) : rng_{seed} {}

    int below(int bound) { return static_cast<int>(rng_.below(static_cast<std::uint32_t>(bound))); }
    bool one_in(int odds) { return below(odds) == 0; }
    template <class T>
    T pick(std::initializer_list<T> choices) {
        return choices.begin()[below(static_cast<int>(choices.size()))];
    }
    template <class T>
    void shuffle(std::vector<T>& list) {
        for (std::size_t i = list.size(); i > 1; --i) {
            std::swap(list[i - 1], list[rng_.below(static_cast<std::uint32_t>(i))]);
        }
    }

    Event event() {
        return {.source = pick<OptionalId>({{}, 0, 1}),
                .target = pick<OptionalId>({{}, 1, 2}),
                .at = pick<OptionalVec3>({{}, {0, 0}, {30_fx}}),
                .direction = pick<Vec3>({rightward, {0_fx, 2_fx}}),
                .strength = pick({1_fx, 1_fx, 0.5_fx}),
                .key = pick({0, 0, 7}),
                .amount = pick({5_fx, 7_fx}),
                .player = pick({0, everyone}),
                .camera = pick({everyone, everyone, 1}),
                .surface = pick({0, 0, 3})};
    }

    /// Each channel is on about once in `sparseness`. None has a cooldown, variations or a climb, which plays share.
    Bundle bundle(int sparseness = 10) {
        Bundle made{.id = pick({0, 0, 1})};
        for_each_field(made, [&]<class T>(const FieldInfo& /*info*/, T& field) {
            if constexpr (std::is_array_v<T>) {
                if (one_in(sparseness)) { turn_on(field[0]); }
                if (one_in(sparseness)) { turn_on(field[1]); }
            } else if constexpr (requires { is_on(field); }) {
                if (one_in(sparseness)) { turn_on(field); }
            }
        });
        return made;
    }

private:
    template <class T>
    void turn_on(T& channel) {
        for_each_field(channel, [this](const FieldInfo& info, auto& field) { this->vary(info, field); });
        if constexpr (std::same_as<T, Pause>) { channel.duration = pick({2_frames, 5_frames}); }
    }

    void vary(const FieldInfo& info, Duration& value) {
        const std::string_view name = info.name;
        if (name == "duration") { value = pick({3_frames, 20_frames, endless}); }
        if (name == "rise" || name == "fall" || name == "delay") { value = pick({0_s, 0_s, 4_frames}); }
        if (name == "over") { value = pick({0_s, 0_s, 6_frames}); }
        if (name == "loop") { value = pick({0_s, 9_frames, endless}); }
    }
    /// Somewhere in the usual range.
    void vary(const FieldInfo& info, Fix& value) {
        const std::string_view name = info.name;
        if (name == "chance") {
            value = pick({1_fx, 1_fx, 0.5_fx});
        } else if (name != "climb") {
            value = Fix::from_double(std::lerp(info.usual.low, info.usual.high, pick({0.05, 0.25, 0.75})));
        }
    }
    void vary(const FieldInfo& info, int& value) {
        value = std::string_view{info.name} == "count" ? pick({2, 3}) : value;
    }
    void vary(const FieldInfo& /*info*/, Color& value) { value = pick<Color>({0xFF0000FF, "#00FF00FF", "#0000FF80"}); }
    void vary(const FieldInfo& /*info*/, OptionalId& value) { value = pick({1, 2}); }
    /// No pause scales, so that an event's strength is cosmetic.
    void vary(const FieldInfo& info, bool& value) { value = std::string_view{info.name} != "scales" && one_in(3); }
    void vary(const FieldInfo& /*info*/, Curve& value) {
        value = one_in(4) ? pick({Curve::steps(3), Curve::out_elastic(2, 0.2), Curve::keys({{0, 0, 6}, {1, 0.5, 3}})})
                          : Curve{static_cast<Ease>(below(1 + static_cast<int>(Ease::smoothstep)))};
    }
    template <class T>
    void vary(const FieldInfo& info, T& value) {
        if constexpr (std::is_enum_v<T>) {
            value =
                static_cast<T>(below(1 + static_cast<int>(std::ranges::count(std::string_view{info.choices}, ' '))));
        }
    }

    Rng rng_;
};
