#pragma once

// Games that have been played, and ways to change one field of a value at a time.

#include "../desync/game.hpp"
#include "../random_bundles.hpp"

namespace games {

/// A seeded match. With `more_effects` its gameplay is the same, and it has other cosmetics.
inline Game played_game(std::uint64_t seed, int ticks = 30, bool more_effects = false) {
    Dice dice{seed};
    Game game;
    game.feel = State{{.seed = seed}};
    game.parts.rng = Rng{seed};
    game.parts.tween.start({});
    game.parts.keyframes.start({});
    game.parts.punch.start({});
    for (int tick = 0; tick < ticks; ++tick) {
        game.feel.tick();
        game.menu.tick();
        game.parts.use(game.feel.now());
        Bundle bundle = dice.bundle();
        if (more_effects) {
            bundle.vignette = {.color = 0x123456FF, .duration = 1_s};
            game.menu.flash(white, 9_frames);
            game.parts.shake.add(game.feel.now(), -0.5_fx);
            game.parts.flash.start(game.feel.now(), {.color = 0x123456FF, .duration = 1_s});
        }
        Fighter& fighter = game.fighters[static_cast<std::size_t>(dice.below(2))];
        fighter.swing = game.feel.play(bundle, dice.event());
        fighter.stance = dice.pick({Stance::down, Stance::idle, Stance::guard});
        fighter.health -= dice.below(9);
        fighter.at.x = any_fix(game.feel.rng());
        fighter.presses.press(dice.below(12));
        game.score = game.score * 1000003 + 7;
        game.initials[dice.below(3)] = static_cast<char>(dice.below(256));
        game.grid[dice.below(2)][dice.below(2)] = static_cast<std::int16_t>(dice.below(65536));
        game.over = dice.one_in(2);
        game.heat -= 0.1F;
        game.clock += 1.0 / 60;
        game.leader = dice.pick<OptionalId>({{}, 0, -1});
    }
    return game;
}

template <class T>
void nudge(T& value) {
    if constexpr (std::same_as<T, bool>) {
        value = !value;
    } else if constexpr (std::is_enum_v<T>) {
        value = static_cast<T>(value == T{} ? 1 : 0);
    } else if constexpr (std::same_as<T, Fix>) {
        value = Fix::from_raw(value.raw() + (value > Fix{} ? -1 : 1));
    } else if constexpr (std::same_as<T, Duration> || std::same_as<T, Time>) {
        value += Duration::from_flicks(value > T{} ? -1 : 1);
    } else if constexpr (std::same_as<T, Curve>) {
        value = Curve::steps(value == Curve::steps(2) ? 3 : 2);
    } else if constexpr (std::same_as<T, Color>) {
        value.g ^= 1;
    } else if constexpr (std::same_as<T, Id> || std::same_as<T, OptionalId>) {
        value = T{value.value ^ 1};
    } else if constexpr (std::floating_point<T>) {
        value = std::nextafter(value, T{1000});
    } else {
        value ^= 1;
    }
}

/// Calls `visit(path)` once for each scalar in `value`, while that one is changed by as little as it can be.
template <class T>
void with_each_changed(T& value, const std::string& path, const auto& visit) {
    if constexpr (HasFields<T>) {
        for_each_field(value, [&](const FieldInfo& info, auto& field) {
            with_each_changed(field, path + (path.empty() ? "" : ".") + info.name, visit);
        });
    } else if constexpr (requires { std::size(value); }) {
        for (std::size_t i = 0; i < std::size(value); ++i) {
            with_each_changed(value[i], fmt::format("{}[{}]", path, i), visit);
        }
    } else {
        const T before = value;
        nudge(value);
        visit(path);
        value = before;
    }
}

inline bool is_under(const std::string& path, std::initializer_list<std::string_view> fields) {
    return std::ranges::find(fields, path.substr(0, path.find_first_of(".["))) != fields.end();
}

std::vector<std::byte> save_of(const auto& game) {
    std::vector<std::byte> bytes(save_size(game));
    REQUIRE(save(game, bytes).size() == bytes.size());
    return bytes;
}

std::vector<std::string> lines_of(const auto& value) {
    std::vector<std::string> lines;
    dump(value, [&lines](const char* line) { lines.emplace_back(line); });
    return lines;
}

/// A struct of one field.
template <class T>
struct Box {
    T value = {};

    static constexpr void fields(auto&& field) { field("value", &Box::value); }
};

}  // namespace games
