#pragma once

// What a `Tuning` remembers of its files, besides their values.

#include <map>
#include <memory>
#include <set>

#include "../feedback/compose.hpp"
#include "../feedback/settings.hpp"
#include "value_text.hpp"

namespace thwack {

struct Tuning;

namespace detail {

inline constexpr const char* tier_names = "low middle high";
inline constexpr Bundle Tiers::* tier_members[] = {&Tiers::low, &Tiers::middle, &Tiers::high};

/// A bundle by its name, or a tier of a set.
struct Pick {
    std::string name = {};
    int tier = -1;

    [[nodiscard]] bool is_tier() const { return tier >= 0; }
    [[nodiscard]] std::string tier_name() const { return words_of(tier_names).at(static_cast<std::size_t>(tier)); }
    [[nodiscard]] std::string label() const { return is_tier() ? name + "." + tier_name() : name; }
    /// All that lies under its name: the bundle, or each tier of the set.
    [[nodiscard]] std::vector<Pick> entry() const {
        return is_tier() ? std::vector<Pick>{{name, 0}, {name, 1}, {name, 2}} : std::vector<Pick>{*this};
    }
    friend auto operator<=>(const Pick&, const Pick&) = default;
};

/// How a file put its values, so that saving puts them the same way. Whatever this holds, what is saved reads back to
/// the same values.
class Wording {
public:
    using Values = std::shared_ptr<const Tuning>;

    /// The game's own: those that it had at its first read.
    Settings base = {};

    /// By a path such as "settings.trauma.decay".
    [[nodiscard]] bool names_setting(const std::string& path) const { return settings_.contains(folded(path)); }
    void note_setting(const std::string& path) { settings_.insert(folded(path)); }

    /// What its `preset` names, or null. A tier's may be one of the file's bundles.
    [[nodiscard]] const std::string* preset_of(const Pick& pick) const {
        const auto found = presets_.find(pick);
        return found != presets_.end() ? &found->second : nullptr;
    }
    void note_preset(const Pick& pick, const std::string& preset) { presets_[pick] = preset; }

    /// Gives the entry called `name` the presets that `entry` has in `from`.
    void copy_presets(const Wording& from, const Pick& entry, const std::string& name) {
        for (const Pick& pick : entry.entry()) {
            if (const std::string* preset = from.preset_of(pick)) { note_preset({name, pick.tier}, *preset); }
        }
    }
    void forget_presets(const Pick& entry) {
        for (const Pick& pick : entry.entry()) { presets_.erase(pick); }
    }

    /// The values of a file as it was last loaded or saved, by its full path, or null. Under "", those last read.
    [[nodiscard]] Values seen(const std::string& file) const { return seen_.contains(file) ? seen_.at(file) : nullptr; }
    /// It is const because saving is.
    void note_seen(const std::string& file, Values values) const { seen_[file] = std::move(values); }
    void take_seen(const Wording& other) const { seen_ = other.seen_; }

    friend bool operator==(const Wording&, const Wording&) = default;

private:
    std::set<std::string> settings_;
    std::map<Pick, std::string> presets_;
    mutable std::map<std::string, Values> seen_;
};

}  // namespace detail
}  // namespace thwack
