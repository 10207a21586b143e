#pragma once

// From a Tuning to TOML. It writes only what differs from a preset or from the defaults, in the order of each struct's
// fields. toml++'s own writer would sort the fields by name and pass every number through a double.

#include "carry_over.hpp"
#include "entries.hpp"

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

inline std::string toml_value(Value value) {
    const Kind kind = value.type->kind;
    const std::string text = typed_text(value);
    const bool is_too_wide = kind == Kind::natural && value.bits() > INT64_MAX;
    const bool is_number = (is_digit(text[0]) || text[0] == '-') && kind != Kind::duration && !is_too_wide;
    return is_number || kind == Kind::boolean ? text : '"' + text + '"';
}

/// One table: a "key = value" line for each field that is not as it would be without one, and then the layers.
class TableWriter {
public:
    /// The settings that the tuning's file named are written whatever their values.
    TableWriter(std::string name, const Tuning& tuning) : name_{std::move(name)}, tuning_{tuning} {}

    [[nodiscard]] bool empty() const { return lines_.empty() && layers_.empty(); }
    [[nodiscard]] std::string text() const { return "\n[" + name_ + "]\n" + lines_ + layers_; }

    void add_fields(const std::string& prefix, Value record, Value usual) {
        // A spring that is off by default is read from other values than its own, so all of it is written.
        const bool is_whole = record.type == &type_of<SpringSettings> &&
                              typed<SpringSettings>(usual).frequency == Fix{} && !is_same_value(record, usual);
        for (const Field& field : record.type->members()) {
            const std::string key = prefix + field.name;
            if (record.type->is(trait::bundle) && field.type->kind == Kind::array) {
                add_layers(key, record[field], usual[field], value_of(blank_bundle)[field].at(0));
            } else {
                add(key, record[field], usual[field], is_whole);
            }
        }
    }

    /// The fields of a set of tiers, a sequence or a beat.
    void add_entry(Pick pick, Value record, Value usual) {
        for (const Field& field : record.type->members()) {
            if (field.type->is(trait::bundle)) {
                if (pick.is_tier()) { pick.part = place_in(tier_names, field.name); }
                add_bundle(pick);
            } else if (field.type->kind == Kind::array) {
                add_beats(pick, field.name);
            } else {
                add(field.name, record[field], usual[field]);
            }
        }
    }

    /// A part is written under its key, and a bundle is the whole table.
    void add_bundle(const Pick& pick) {
        const Bundle& bundle = bundle_at(tuning_, pick);
        const std::string prefix = pick.is_part() ? pick.key() + "." : "";
        const auto preset = tuning_.wording.presets.find(pick);
        const Bundle* start = preset != tuning_.wording.presets.end() ? find_start(pick, preset->second) : nullptr;
        if (start != nullptr) {
            add_line(pick.is_part() && bundle == *start ? pick.key() : prefix + "preset", toml_string(preset->second));
        }
        add_fields(prefix, value_of(bundle), value_of(start != nullptr ? *start : blank_bundle));
    }

    void add(const std::string& key, Value value, Value usual, bool always = false) {
        if (value.type == &type_of<Vec3>) {
            add_vector(key, value, usual);
        } else if (!value.type->is_single()) {
            add_fields(key + ".", value, usual);
        } else if (always || is_wanted(key, value, usual) || value.type->kind == Kind::optional_id) {
            add_line(key, toml_value(value));
        }
    }

private:
    /// A part takes one of the tuning's own bundles before one of the library's.
    [[nodiscard]] const Bundle* find_start(const Pick& pick, const std::string& name) const {
        if (const Bundle* own = pick.is_part() ? tuning_.find_bundle(name) : nullptr) { return own; }
        const presets::Named* preset = find_named_preset(name);
        return preset != nullptr ? preset->bundle : nullptr;
    }

    [[nodiscard]] std::string text_in_list() const { return "\n[[" + name_ + "]]\n" + lines_ + layers_; }

    [[nodiscard]] bool is_named(const std::string& key) const {
        return name_ == "settings" && tuning_.wording.settings.contains(folded(name_ + "." + key));
    }
    [[nodiscard]] bool is_wanted(const std::string& key, Value value, Value usual) const {
        return !is_same_value(value, usual) || is_named(key);
    }
    void add_line(const std::string& key, const std::string& value) { lines_ += key + " = " + value + "\n"; }

    /// A list sets x and y, and perhaps z. A setting that names other axes than that is written axis by axis.
    void add_vector(const std::string& key, Value vector, Value usual) {
        const auto has = [&](const char* axis) {
            return is_wanted(key + "." + axis, vector.field(axis), usual.field(axis));
        };
        const auto part = [&](const char* axis) { return toml_value(vector.field(axis)); };
        if (is_named(key) && !(has("x") && has("y"))) {
            add_fields(key + ".", vector, usual);
        } else if (has("x") || has("y") || has("z")) {
            add_line(key, "[" + part("x") + ", " + part("y") + (has("z") ? ", " + part("z") : "") + "]");
        }
    }

    /// A list replaces the preset's, so all of it is written.
    void add_layers(const std::string& key, Value layers, Value usual, Value blank) {
        if (is_same_value(layers, usual)) { return; }
        const u32 count = length_before(blank, layers);
        if (count == 0) { add_line(key, "[]"); }
        for (u32 i = 0; i < count; ++i) {
            TableWriter layer{name_ + "." + key, tuning_};
            layer.add_fields("", layers.at(i), blank);
            layers_ += layer.text_in_list();
        }
    }

    void add_beats(const Pick& entry, const std::string& key) {
        const Sequence& sequence = tuning_.sequences.at(entry.name);
        for (u32 i = 0, count = beats_in(sequence); i < count; ++i) {
            TableWriter beat{name_ + "." + key, tuning_};
            beat.add_entry({entry.name, entry.shelf, static_cast<int>(i)}, value_of(sequence.beats[i]),
                           value_of(blank_beat));
            layers_ += beat.text_in_list();
        }
    }

    std::string name_;
    const Tuning& tuning_;
    std::string lines_;
    std::string layers_;
};

inline std::string toml_tables(const Tuning& tuning) {
    TableWriter settings{"settings", tuning};
    settings.add_fields("", value_of(tuning.settings), value_of(tuning.wording.base));
    std::string text = settings.empty() ? "" : settings.text();

    each_shelf([&]<class T>(Shelf shelf, std::map<std::string, T> Tuning::* entries) {
        const T usual;
        for (const auto& [name, entry] : tuning.*entries) {
            TableWriter table{shelf_name(shelf) + "." + toml_key(name), tuning};
            shelf == Shelf::bundles ? table.add_bundle({name})
                                    : table.add_entry({name, shelf}, value_of(entry), value_of(usual));
            text += table.text();
        }
    });
    return text;
}

}  // namespace thwack::detail
