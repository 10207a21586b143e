#pragma once

// Hashes a game's rules, and knows which of them can change gameplay.

#include "../effects/camera/trauma_shake.hpp"
#include "../effects/screen/flash_timer.hpp"
#include "../feedback/comfort.hpp"
#include "../feedback/compose.hpp"
#include "../feedback/presets.hpp"
#include "../feedback/settings.hpp"
#include "members.hpp"

namespace thwack::detail {

enum class Scope : u8 {
    everything,
    gameplay,
    lobby,  ///< Gameplay without the seed.
};

/// The library's values that are only ever seen, heard or felt.
template <class T>
concept Cosmetic = (Channel<T> && !OneOf<T, Pause, SlowMotion>) ||
                   OneOf<T, TraumaShake, FlashTimer, TraumaSettings, LeadSettings, Comfort>;

/// Where a value lies among the rules: a hash of the names and the indexes that lead to it.
struct Place {
    u64 hash = 0;

    [[nodiscard]] constexpr Place at(u64 index) const { return {hash_of(hash, index)}; }
    [[nodiscard]] constexpr Place named(const char* name) const {
        return {hash_of(~hash, NameId{}.field(name).value())};
    }
};

template <class T>
concept Iterable = std::is_array_v<T> || requires(const T& range) { range.begin() != range.end(); };

/// Each value that counts is hashed with its place, and the hashes are summed. So one that does not count leaves no
/// trace, and named ones may come in any order.
template <Scope Covered>
class RuleHasher {
public:
    [[nodiscard]] constexpr u64 sum() const { return sum_; }

    template <class T>
    constexpr void add(Place place, const T& rule) {
        constexpr bool gameplay_only = Covered != Scope::everything;
        if constexpr (gameplay_only && Cosmetic<T>) {
        } else if constexpr (gameplay_only && OneOf<T, Bundle, Tiers, Settings, Capacity>) {
            add_gameplay(place, rule);
        } else if constexpr (std::same_as<T, Bundle>) {
            add_whole_bundle(place, rule);
        } else if constexpr (PortableScalar<T>) {
            sum_ += hash_of(place.hash, bits_of(rule));
        } else if constexpr (std::same_as<T, presets::Named>) {
            add(place.named(rule.name), *rule.bundle);
        } else if constexpr (requires { add_rule(*this, place, rule); }) {
            add_rule(*this, place, rule);
        } else if constexpr (GameStruct<T>) {
            T::fields([&](const char* name, auto member) { this->add(place.named(name), rule.*member); });
        } else if constexpr (Iterable<T>) {
            u64 index = 0;
            for (const auto& element : rule) {
                add(std::same_as<decltype(element), const presets::Named&> ? place : place.at(index++), element);
            }
        } else {
            refuse_member<T>();
        }
    }

private:
    /// A channel that is left out adds nothing, so a release with a new one agrees with those before it.
    template <std::same_as<Bundle> B>
    constexpr void add_whole_bundle(Place place, const B& bundle) {
        add(place.named("id"), bundle.id);
        add(place.named("intent"), bundle.intent);
        add(place.named("positional"), bundle.positional);
        add(place.named("late"), bundle.late);
        add(place.named("confirmed_only"), bundle.confirmed_only);
        add(place.named("priority"), bundle.priority);
        each_channel(bundle, [&]<class T>(const T& channel, const ChannelLine& line) {
            if (channel != off<T>) { this->add(place.at(line.slot), channel); }
        });
    }

    template <std::same_as<Bundle> B>
    constexpr void add_gameplay(Place place, const B& bundle) {
        bool cools = false;
        bool has_gameplay = false;
        gameplay_channels<B>([&](auto member, OwnTable /*recipe*/, const ChannelLine& line) {
            if (!is_on(bundle.*member)) { return; }
            this->add(place.at(line.slot), bundle.*member);
            has_gameplay = true;
            cools = cools || (bundle.*member).cooldown > Duration{};
        });
        if (has_gameplay) { add(place.named("priority"), bundle.priority); }
        if (cools) { add(place.named("id"), bundle.id); }
    }

    /// A threshold counts when the tiers on its two sides differ in gameplay.
    template <std::same_as<Tiers> T>
    constexpr void add_gameplay(Place place, const T& tiers) {
        add(place.named("low"), tiers.low);
        add(place.named("middle"), tiers.middle);
        add(place.named("high"), tiers.high);
        const auto differ = [](const auto& one, const auto& other) { return sum_of(one) != sum_of(other); };
        const bool skips_middle = tiers.high_from < tiers.middle_from;
        if (differ(tiers.low, tiers.middle)) { add(place.named("middle_from"), tiers.middle_from); }
        if (differ(tiers.middle, tiers.high) || (skips_middle && differ(tiers.low, tiers.high))) {
            add(place.named("high_from"), tiers.high_from);
        }
    }

    template <std::same_as<Settings> T>
    constexpr void add_gameplay(Place place, const T& settings) {
        if constexpr (Covered != Scope::lobby) { add(place.named("seed"), settings.seed); }
        add(place.named("tick_rate"), settings.tick_rate);
        add(place.named("pauses_wait"), settings.pauses_wait);
        add(place.named("near_miss"), settings.near_miss);
        add(place.named("focus"), settings.focus);
        add(place.named("risk"), settings.risk);
    }

    template <std::same_as<Capacity> T>
    constexpr void add_gameplay(Place place, const T& capacity) {
        add(place.named("shots"), capacity.shots);
        add(place.named("lasers"), capacity.lasers);
        add(place.named("paused_actors"), capacity.paused_actors);
        add(place.named("delayed_pauses"), capacity.delayed_pauses);
        add(place.named("slow_motions"), capacity.slow_motions);
        add(place.named("gameplay_cooldowns"), capacity.gameplay_cooldowns);
        add(place.named("players"), seats_for(capacity.players));
    }

    static constexpr u64 sum_of(const auto& rule) {
        RuleHasher alone;
        alone.add({}, rule);
        return alone.sum_;
    }

    u64 sum_ = 0;
};

/// A type outside the core becomes one by an overload of `add_rule`.
template <class T>
concept Rule = PortableScalar<T> || GameStruct<T> || Iterable<T> || std::same_as<T, presets::Named> ||
               requires(RuleHasher<Scope::everything>& hasher, const T& rule) { add_rule(hasher, Place{}, rule); };

/// Of some rules, each at its place in the list.
template <Scope Covered, Rule... Given>
constexpr u64 hash_rules(const Given&... rules) {
    RuleHasher<Covered> hasher;
    u64 index = 0;
    (hasher.add(Place{}.at(index++), rules), ...);
    return hash_of(hasher.sum(), static_cast<u8>(Covered));
}

}  // namespace thwack::detail
