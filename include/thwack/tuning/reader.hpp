#pragma once

// From a parsed TOML document to a Tuning.

#include <toml++/toml.h>

#include "../save/former_defaults.hpp"
#include "../save/former_names.hpp"
#include "entries.hpp"

namespace thwack::detail {

inline constexpr u64 tuning_version = 2;

/// Fills a Tuning from a parsed document, and notes every error on the way.
class TuningReader {
public:
    TuningReader(std::string text, std::string_view file, TuningResult& result)
        : text_{std::move(text)}, file_{file}, result_{result} {
        // toml++ counts columns in characters, so each keeps only its first byte.
        std::erase_if(text_, is_mid_character);
        for (std::size_t at = 0; at < text_.size(); ++at) {
            if (at == 0 || text_[at - 1] == '\n') { line_starts_.push_back(at); }
        }
    }

    /// The settings that the document does not name are those of `base`.
    Tuning read(const toml::table& root, const Settings& base) {
        tuning_.settings = tuning_.wording.base = base;
        Places given = match({&root, ""}, "version settings bundles tiers sequences");
        if (given["version"] && (!read_count(text_at(given["version"]), version_, tuning_version) || version_ == 0)) {
            fail(given["version"], "this file is of a version that this Thwack does not know. Allowed: 1 or 2");
            return {};
        }
        if (given["settings"]) { read_settings(given["settings"]); }
        if (given["bundles"]) { read_named(given["bundles"], Shelf::bundles, tuning_.bundles); }
        for (const auto& [name, bundle] : tuning_.bundles) { own_bundles_.emplace(folded(name), name); }
        if (given["tiers"]) { read_named(given["tiers"], Shelf::tiers, tuning_.tiers); }
        if (given["sequences"]) { read_named(given["sequences"], Shelf::sequences, tuning_.sequences); }
        if (version_ == 1) { keep_former_meaning(); }
        return tuning_;
    }

private:
    struct Place {
        const toml::node* node = nullptr;
        std::string path;

        /// Whether the file has it.
        explicit operator bool() const { return node != nullptr; }
        [[nodiscard]] Place child(const toml::node& inner, std::string_view name) const {
            return {&inner, path + (path.empty() ? "" : ".") + shown(name, false)};
        }
    };
    using Places = std::map<std::string, Place>;

    /// The fields whose defaults have changed since version 1, and whether a bundle gives them.
    struct Stated {
        bool clock = false;
        bool after_pause = false;
    };

    /// What a file states stands, whatever its version.
    void keep_former_meaning() {
        for (const Pick& pick : all_picks(tuning_)) {
            Bundle& bundle = bundle_at(tuning_, pick);
            const Bundle as_read = bundle;
            keep_former_gameplay(bundle);
            if (stated_[pick].clock) { bundle.clock = as_read.clock; }
            if (stated_[pick].after_pause) { bundle.slow_motion.after_pause = as_read.slow_motion.after_pause; }
        }
    }

    void fail(const Place& place, const std::string& message) {
        result_.errors.push_back(
            {std::string{file_}, static_cast<int>(place.node->source().begin.line), place.path, message});
    }

    /// Past a screenful or two of errors, the nearest name and all that are allowed are not worth their time.
    [[nodiscard]] std::string advice(Word given, Word names, bool is_preset = false) const {
        if (result_.errors.size() >= 100) { return "mend the first errors to see what is allowed"; }
        Choices choices{given};
        choices.offer_each(names);
        if (is_preset) {
            for (const presets::Named& preset : presets::all) { choices.offer(preset.name); }
            for (const auto& own : own_bundles_) { choices.offer(own.second); }
        }
        return spelt(choices);
    }

    /// A number as it was typed, so that no double comes between it and its bits.
    [[nodiscard]] std::string as_typed(const toml::node& node) const {
        const toml::source_position begin = node.source().begin;
        const std::size_t first = line_starts_.at(begin.line - 1) + begin.column - 1;
        return text_.substr(first, text_.find_first_of(" \n,]}", first) - first);
    }

    [[nodiscard]] std::string text_at(const Place& place) const {
        const toml::node& node = *place.node;
        if (node.is_string()) { return node.as_string()->get(); }
        if (node.is_integer()) { return std::to_string(node.as_integer()->get()); }
        if (node.is_boolean()) { return node.as_boolean()->get() ? "true" : "false"; }
        if (node.is_floating_point()) { return as_typed(node); }
        return node.is_table() ? "a table" : (node.is_array() ? "a list" : "a date or a time");
    }

    /// A table's places, by its `names` and by the `former` ones, which no error offers. Spaces split them.
    Places match(const Place& place, const std::string& names, const std::string& former = "") {
        if (!place.node->is_table()) {
            fail(place,
                 "found " + shown(text_at(place)) + ", and this must be a table of fields. " + advice("", names));
            return {};
        }
        Places places;
        const std::string known = former + names;
        for (const auto& [key, node] : *place.node->as_table()) {
            const Place inner = place.child(node, key.str());
            if (const int index = place_in(known, key.str()); index < 0) {
                fail(inner, "unknown name: " + advice(key.str(), names));
            } else if (!places.emplace(string_of(spelling_in(known.c_str(), static_cast<u64>(index))), inner).second) {
                fail(inner, "this is given twice, in two spellings");
            }
        }
        return places;
    }

    template <std::regular T>
    void read_named(const Place& place, Shelf shelf, std::map<std::string, T>& named) {
        const toml::table* table = place.node->as_table();
        if (table == nullptr || table->size() > tuning_entry_limit) {
            fail(place, "this must be a table of at most 1000 named entries, such as [" + place.path + ".punch]");
            return;
        }
        std::set<std::string> seen;
        for (const auto& [key, node] : *table) {
            if (!seen.insert(folded(key.str())).second) {
                fail(place.child(node, key.str()), "this is given twice, in two spellings");
            }
            entry_ = {std::string{key.str()}, shelf};
            read_value(place.child(node, key.str()), value_of(named[entry_.name]));
        }
    }

    void read_settings(const Place& place) {
        read_value(place, value_of(tuning_.settings));
        for (const auto& line : settings_lines_) { tuning_.wording.settings.insert(line.first); }
        // Each fault is put right in a copy, so that the next one shows.
        const Settings usual;
        Settings mended = tuning_.settings;
        // The file does not know the game's capacity, so `configure` has the last word on its cameras.
        constexpr Capacity largest{.cameras = most_seats};
        for (Result fault = validate(mended, largest); !fault; fault = validate(mended, largest)) {
            const std::string path = place.path + "." + fault.field();
            const auto found = settings_lines_.find(folded(path));
            fail({found == settings_lines_.end() ? place.node : found->second, path}, fault.message());
            const Settings before = mended;
            reset(value_of(mended), value_of(usual), fault.field());
            if (mended == before) { mended.near_miss = {}; }
        }
    }

    /// `part` is a field of it that the file gives without naming it.
    void note_setting(const Place& place, const std::string& part = "") {
        const std::string path = folded(place.path + part);
        if (path.starts_with("settings.")) { settings_lines_[path] = place.node; }
    }

    static void reset(Value part, Value usual, Word path) {
        if (path.empty()) { return part.assign(usual); }
        const std::string name = string_of(path.take_until('.'));
        path.skip('.');
        if (const Value inner = part.field(name.c_str()); inner.type != nullptr) {
            reset(inner, usual.field(name.c_str()), path);
        }
    }

    /// Only tiers and beats may name the file's own bundles, so a bundle never depends on the order of others.
    void start_from(const Place& place, Value bundle) {
        const std::string name = text_at(place);
        const auto own = own_bundles_.find(folded(name));
        const bool is_own = own != own_bundles_.end();
        const presets::Named* preset = find_named_preset(name);
        if (!is_own && preset == nullptr) {
            fail(place, "unknown preset " + shown(name) + ": " + advice(name, {}, true));
            return;
        }
        set_typed(bundle, is_own ? tuning_.bundles.at(own->second) : *preset->bundle);
        tuning_.wording.presets[entry_] = is_own ? own->second : preset->name;
        if (is_own) { stated_[entry_] = stated_[{own->second}]; }
    }

    void read_value(const Place& place, Value value) {
        note_setting(place);
        const Type& type = *value.type;
        if (type.is_single()) {
            const bool is_hex_color = type.kind == Kind::color && place.node->is_integer();
            const std::string text = is_hex_color ? as_typed(*place.node) : text_at(place);
            if (const std::string allowed = misread(text, value); !allowed.empty()) {
                fail(place, "found " + shown(text) + ": " + allowed);
            }
        } else if (type.is(trait::bundle) && place.node->is_string()) {
            start_from(place, value);
        } else if (&type == &type_of<Vec3> && !place.node->is_table()) {
            read_vector(place, value);
        } else if (&type == &type_of<SpringSettings>) {
            set_typed(value, read_spring(place, typed<SpringSettings>(value)));
        } else {
            read_record(place, value);
        }
    }

    void read_record(const Place& place, Value record) {
        std::string names;
        std::string former_names;
        for (const Field& field : record.type->members()) {
            (names += field.name) += ' ';
            if (const FormerName* former = former_name_of(field)) { (former_names += former->name) += ' '; }
        }
        Places given = match(place, record.type->is(trait::bundle) ? names + "preset" : names, former_names);
        if (version_ == 1 && record.type == &type_of<Burst>) { set_typed(record.field("clock"), former_burst_clock); }
        if (given["preset"]) { start_from(given["preset"], record); }
        if (record.type->is(trait::bundle) && given["clock"]) { stated_[entry_].clock = true; }
        if (record.type == &type_of<SlowMotion> && given["after_pause"]) { stated_[entry_].after_pause = true; }
        if (record.type == &type_of<Sound> && place.node->is_table() && !given["id"]) {
            fail(place, "a sound needs an id: a list of sounds replaces the preset's");
        }
        for (const Field& field : record.type->members()) {
            if (given[field.name]) { read_field(given[field.name], record, field); }
        }
        // Last, since a conversion may look at the other fields.
        for (const Field& field : record.type->members()) {
            const FormerName* former = former_name_of(field);
            if (former == nullptr || !given[former->name]) { continue; }
            Scratch<largest_former_value> old;
            read_value(given[former->name], old.as(*former->type));
            former->convert({old.as(*former->type), record[field], record});
        }
    }

    void read_field(const Place& place, Value record, const Field& field) {
        if (record.type->is(trait::tiers)) { entry_.part = place_in(tier_names, field.name); }
        if (record.type->is(trait::sequence) && field.type->kind == Kind::array) {
            return read_layers(place, record[field]);
        }
        if (record.type->is(trait::bundle) && field.type->kind == Kind::array) {
            record[field].assign(value_of(blank_bundle)[field]);
            return read_layers(place, record[field]);
        }
        read_value(place, record[field]);
        // `validate` has its own words for the settings.
        if (!limits_of(field).allow(record[field]) && !folded(place.path).starts_with("settings")) {
            fail(place, "found " + shown(text_at(place)) + ". " + spelt(limits_of(field)));
        }
    }

    /// Or a sequence's beats.
    void read_layers(const Place& place, Value layers) {
        const toml::array* list = place.node->as_array();
        if (list == nullptr) { return read_value(place, layers.at(0)); }
        const std::size_t most = layers.length();
        const bool are_beats = layers.type->element->is(trait::beat);
        if (list->size() > most) {
            fail(place, "found " + std::to_string(list->size()) + (are_beats ? " beats" : " layers") +
                            ". Allowed: at most " + std::to_string(most));
        }
        for (std::size_t i = 0; i < lesser(most, list->size()); ++i) {
            if (are_beats) { entry_.part = static_cast<int>(i); }
            read_value({list->get(i), place.path + "[" + std::to_string(i) + "]"}, layers.at(i));
        }
    }

    /// In its own terms, or in those of `from_stiffness` or `from_bounce`.
    SpringSettings read_spring(const Place& place, SpringSettings spring) {
        Places given = match(place, "frequency damping tolerance stiffness friction mass duration bounce");
        const auto read = [&](const char* name, auto otherwise) {
            if (given[name]) { read_value(given[name], value_of(otherwise)); }
            return otherwise;
        };
        const bool is_physical = given["stiffness"] || given["friction"] || given["mass"];
        const bool is_timed = given["duration"] || given["bounce"];
        if (is_physical || is_timed) {
            note_setting(place, ".frequency");
            note_setting(place, ".damping");
        }
        // A spring that was off starts from what `.spring = {}` is in code.
        if (spring.frequency == Fix{}) { spring = {}; }
        const Fix tolerance = read("tolerance", spring.tolerance);
        if (!is_physical && !is_timed) {
            spring = {read("frequency", spring.frequency), read("damping", spring.damping), tolerance};
        } else if (!is_timed && !given["frequency"] && given["stiffness"] && !given["damping"] != !given["friction"]) {
            const Fix stiffness = read("stiffness", Fix{});
            const Fix friction = read(given["damping"] ? "damping" : "friction", Fix{});
            const Fix mass = read("mass", 1_fx);
            if (stiffness <= Fix{} || friction < Fix{} || mass <= Fix{}) {
                fail(place, "the stiffness and the mass must be above 0, and the damping 0 or more");
            }
            spring = SpringSettings::from_stiffness(stiffness, friction, mass, tolerance);
        } else if (!is_physical && !given["frequency"] && !given["damping"] && given["duration"]) {
            const Fix bounce = read("bounce", Fix{});
            if (bounce <= -1_fx || bounce > 1_fx) { fail(given["bounce"], "Allowed: above -1, and up to 1"); }
            spring = SpringSettings::from_bounce(read("duration", Duration{}), bounce, tolerance);
        } else {
            fail(place,
                 "give a spring in one of three ways: frequency and damping; stiffness, damping (or friction) and "
                 "perhaps mass; or duration and perhaps bounce");
        }
        return spring;
    }

    /// With two numbers, z stays as it was.
    void read_vector(const Place& place, Value vector) {
        const toml::array* list = place.node->as_array();
        if (list == nullptr || list->size() < 2 || list->size() > 3) {
            fail(place, "found " + shown(text_at(place)) + ". Allowed: [x, y] or [x, y, z]");
            return;
        }
        for (std::size_t i = 0; i < list->size(); ++i) {
            const Field& axis = vector.type->fields[i];
            note_setting(place, std::string{"."} + axis.name);
            read_value({list->get(i), place.path}, vector[axis]);
        }
    }

    std::string text_;
    std::string_view file_;
    TuningResult& result_;
    std::vector<std::size_t> line_starts_;
    std::map<std::string, const toml::node*> settings_lines_;
    std::map<std::string, std::string> own_bundles_;  // Their names, by the folded ones.
    Pick entry_;                                      // The bundle, the tier or the beat that is being read.
    std::map<Pick, Stated> stated_;
    u64 version_ = tuning_version;
    Tuning tuning_;
};

}  // namespace thwack::detail
