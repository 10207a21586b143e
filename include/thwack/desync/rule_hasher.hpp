#pragma once

// Hashes a game's rules, and knows which of them can change gameplay.
//
// Each value that counts is hashed with its place, and the hashes are summed. So one that does not count leaves no
// trace, and named ones may come in any order.

#include "../feedback/bundle.hpp"
#include "../schema/type_of.hpp"

namespace thwack::detail {

enum class Scope : u8 {
    everything,
    gameplay,
    lobby,  ///< Gameplay without the seed.
};

constexpr bool is_covered(Scope scope, const Field& field) {
    const Stake stake = field.notes.stake;
    return scope == Scope::everything || stake == Stake::gameplay || (stake == Stake::seed && scope == Scope::gameplay);
}

/// Where a value lies among the rules: a hash of the names and the indexes that lead to it.
struct Place {
    u64 hash = 0;

    [[nodiscard]] constexpr Place at(u64 index) const { return {hash_of(hash, index)}; }
    [[nodiscard]] constexpr Place named(u32 id) const { return {hash_of(~hash, id)}; }
    [[nodiscard]] constexpr Place named(const char* name) const { return named(name_id(name)); }
};

template <class Lazy = void>
class RuleHasher {
public:
    constexpr explicit RuleHasher(Scope scope) : scope_{scope} {}

    [[nodiscard]] THWACK_DETAIL_SHARED u64 hash(Place place, Value rule) const {
        const Type& type = *rule.type;
        if (type.is_scalar()) { return hash_of(place.hash, rule.bits()); }
        if (type.is(trait::bundle)) {
            return scope_ == Scope::everything ? hash_bundle(place, rule) : hash_bundles_gameplay(place, rule);
        }
        if (scope_ != Scope::everything && type.is(trait::cosmetic)) { return 0; }
        if (scope_ != Scope::everything && type.is(trait::tiers)) { return hash_tiers(place, rule); }
        if (scope_ != Scope::everything && type.is(trait::beat)) { return hash_beat(place, rule); }
        if (scope_ != Scope::everything && type.is(trait::sequence)) { return hash_sequence(place, rule); }
        if (type.kind == Kind::record) { return hash_fields(place, rule); }
        u64 sum = 0;
        for (u32 i = 0; i < rule.length(); ++i) { sum += hash(place.at(i), rule.at(i)); }
        return sum;
    }

private:
    [[nodiscard]] constexpr u64 hash_fields(Place place, Value rule) const {
        u64 sum = 0;
        for (const Field& field : rule.type->members()) {
            if (is_covered(scope_, field)) { sum += hash(place.named(field.id), rule[field]); }
        }
        return sum;
    }

    /// A field at its default adds nothing, so a release with a new channel agrees with those before it.
    [[nodiscard]] constexpr u64 hash_bundle(Place place, Value bundle) const {
        const Later<Bundle, Lazy> usual;
        return place.hash + hash_fields(place, bundle) -
               with_value(usual, *bundle.type, [&](Value blank) { return hash_fields(place, blank); });
    }

    /// Its channels count while they are on. Its other fields only steer those, and its id only keeps cooldowns apart.
    [[nodiscard]] constexpr u64 hash_bundles_gameplay(Place place, Value bundle) const {
        u64 sum = 0;
        bool has_gameplay = false;
        bool cools = false;
        gameplay_channels<Bundle>([&]<class T>(T Bundle::* /*member*/, OwnTable /*recipe*/, const ChannelLine& line) {
            const T channel = typed<T>(bundle.field(line.name));
            if (!is_on(channel)) { return; }
            sum += hash(place.named(line.name), bundle.field(line.name));
            has_gameplay = true;
            cools = cools || channel.cooldown > Duration{};
        });
        for (const Field& field : bundle.type->members()) {
            const bool steers = (field.type->is_scalar() || field.id == name_id("repeat")) &&
                                is_covered(scope_, field) && (field.id == name_id("id") ? cools : has_gameplay);
            if (steers) { sum += hash(place.named(field.id), bundle[field]); }
        }
        return sum;
    }

    /// It counts while its bundle has gameplay. The sequence's clock stands in for the bundle's.
    [[nodiscard]] constexpr u64 hash_beat(Place place, Value beat) const {
        const Value bundle = beat.field("bundle");
        if (hash({}, bundle) == 0) { return 0; }
        return hash_fields(place, beat) - hash(place.named("bundle").named("clock"), bundle.field("clock"));
    }

    [[nodiscard]] constexpr u64 hash_sequence(Place place, Value sequence) const {
        return hash({}, sequence.field("beats")) == 0 ? 0 : hash_fields(place, sequence);
    }

    /// A threshold counts when the tiers on its two sides differ in gameplay.
    [[nodiscard]] constexpr u64 hash_tiers(Place place, Value tiers) const {
        const auto part = [&](const char* name) { return hash(place.named(name), tiers.field(name)); };
        const auto differ = [&](const char* one, const char* other) {
            return hash({}, tiers.field(one)) != hash({}, tiers.field(other));
        };
        const bool skips_middle = typed<Fix>(tiers.field("high_from")) < typed<Fix>(tiers.field("middle_from"));
        return part("low") + part("middle") + part("high") + (differ("low", "middle") ? part("middle_from") : 0) +
               (differ("middle", "high") || (skips_middle && differ("low", "high")) ? part("high_from") : 0);
    }

    Scope scope_;
};

template <class Lazy = void>
constexpr u64 hash_rule_value(Scope scope, Place place, Value rule) {
    return RuleHasher<Lazy>{scope}.hash(place, rule);
}

}  // namespace thwack::detail
