#pragma once

#include "value_text.hpp"

/// Writes only what differs from a preset or from the defaults, in the order of each struct's fields. toml++'s own
/// writer would sort the fields by name and pass every number through a double.
namespace thwack::detail {

inline std::string toml_string(std::string_view name) {
    std::string key = "\"";
    for (const char c : name) {
        const bool needs_escape = static_cast<u8>(c) < ' ' || c == 0x7F || c == '"' || c == '\\';
        key +=
            needs_escape ? std::string{(Text{} << "\\u").digits(static_cast<u8>(c), 16, 4).c_str()} : std::string(1, c);
    }
    return key + '"';
}

inline std::string toml_key(std::string_view name) {
    return !name.empty() && std::all_of(name.begin(), name.end(), is_bare_key) ? std::string{name} : toml_string(name);
}

template <std::regular T>
std::string toml_value(const T& value) {
    const std::string text = typed_text(value);
    bool is_string = OneOf<T, Duration, Color, Curve> || std::is_enum_v<T>;
    if constexpr (std::same_as<T, u64>) { is_string = value > INT64_MAX; }
    if constexpr (OneOf<T, Id, OptionalId>) { is_string = !is_digit(text[0]); }
    return is_string ? '"' + text + '"' : text;
}

/// A spring that is off by default is read from other values than its own, so all of it is written.
template <Listed T>
bool is_written_whole(const T& value, const T& usual) {
    if constexpr (std::same_as<T, SpringSettings>) { return usual.frequency == Fix{} && value != usual; }
    return false;
}

/// One table: a "key = value" line for each field that is not as it would be without one, and then the layers.
class TableWriter {
public:
    /// `named` holds the folded paths of fields to write whatever their values.
    explicit TableWriter(std::string name, std::set<std::string> named = {})
        : name_{std::move(name)}, named_{std::move(named)} {}

    [[nodiscard]] bool empty() const { return lines_.empty() && layers_.empty(); }
    [[nodiscard]] std::string text() const { return "\n[" + name_ + "]\n" + lines_ + layers_; }

    template <Listed T>
    void add_fields(const std::string& prefix, const T& value, const T& usual) {
        const bool is_whole = is_written_whole(value, usual);
        T::fields([&]<class Member>(const char* name, Member T::* member) {
            if constexpr (!is_padding<Member>) { add(prefix + name, value.*member, usual.*member, is_whole); }
        });
    }

    /// `key` is empty when the bundle is the whole table. `start` is what `preset` names, or null.
    void add_bundle(const std::string& key, const Bundle& bundle, std::string_view preset, const Bundle* start) {
        const std::string prefix = key.empty() ? "" : key + ".";
        if (start != nullptr) {
            add_line(!key.empty() && bundle == *start ? key : prefix + "preset", toml_string(preset));
        }
        add_fields(prefix, bundle, start != nullptr ? *start : Bundle{});
    }

    template <std::regular T>
    void add(const std::string& key, const T& value, const T& usual, bool always = false) {
        if constexpr (HasFields<T>) {
            add_fields(key + ".", value, usual);
        } else if (always || value != usual || is_named(key) || std::same_as<T, OptionalId>) {
            add_line(key, toml_value(value));
        }
    }

private:
    [[nodiscard]] bool is_named(const std::string& key) const {
        return !named_.empty() && named_.contains(folded(name_ + "." + key));
    }
    void add_line(const std::string& key, const std::string& value) { lines_ += key + " = " + value + "\n"; }

    /// A list sets x and y, and perhaps z. A setting that names other axes than that is written axis by axis.
    void add(const std::string& key, const Vec3& value, const Vec3& usual, bool /*always*/) {
        const bool has_x = value.x != usual.x || is_named(key + ".x");
        const bool has_y = value.y != usual.y || is_named(key + ".y");
        const bool has_z = value.z != usual.z || is_named(key + ".z");
        if (is_named(key) && !(has_x && has_y)) {
            add_fields(key + ".", value, usual);
        } else if (has_x || has_y || has_z) {
            add_line(key, "[" + toml_value(value.x) + ", " + toml_value(value.y) +
                              (has_z ? ", " + toml_value(value.z) : "") + "]");
        }
    }

    /// A list replaces the preset's, so all of it is written.
    template <Channel T, std::size_t N>
    void add(const std::string& key, const T (&layers)[N], const T (&usual)[N], bool /*always*/) {
        if (std::equal(layers, layers + N, usual)) { return; }
        std::size_t count = N;
        while (count > 0 && layers[count - 1] == off<T>) { --count; }
        if (count == 0) { add_line(key, "[]"); }
        for (std::size_t i = 0; i < count; ++i) {
            TableWriter layer{"[" + name_ + "." + key + "]"};
            layer.add_fields("", layers[i], off<T>);
            layers_ += layer.text();
        }
    }

    std::string name_;
    std::set<std::string> named_;
    std::string lines_;
    std::string layers_;
};

inline std::string toml_tables(const Tuning& tuning) {
    TableWriter settings{"settings", tuning.wording.settings};
    settings.add_fields("", tuning.settings, tuning.wording.base);
    std::string text = settings.empty() ? "" : settings.text();

    for (const auto& [name, bundle] : tuning.bundles) {
        TableWriter table{"bundles." + toml_key(name)};
        const auto preset = tuning.wording.presets.find(name);
        const bool has_preset = preset != tuning.wording.presets.end();
        table.add_bundle("", bundle, has_preset ? preset->second : "",
                         has_preset ? find_preset(preset->second) : nullptr);
        text += table.text();
    }
    for (const auto& [name, tiers] : tuning.tiers) {
        TableWriter table{"tiers." + toml_key(name)};
        for (int tier = 0; const std::string& key : words_of(tier_names)) {
            const auto preset = tuning.wording.tier_presets.find({name, tier});
            const bool has_preset = preset != tuning.wording.tier_presets.end();
            table.add_bundle(key, tiers.*tier_members[tier++], has_preset ? preset->second : "",
                             has_preset ? find_tier_preset(tuning, preset->second) : nullptr);
        }
        table.add("middle_from", tiers.middle_from, Tiers{}.middle_from);
        table.add("high_from", tiers.high_from, Tiers{}.high_from);
        text += table.text();
    }
    return text;
}

}  // namespace thwack::detail
