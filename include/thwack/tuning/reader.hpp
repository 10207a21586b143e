#pragma once

// From a parsed TOML document to a Tuning.

#include "../save/former_defaults.hpp"
#include "../save/former_names.hpp"
#include "idle.hpp"
#include "source.hpp"
#include "spring_terms.hpp"
#include "starts.hpp"

namespace thwack::detail {

inline constexpr u64 tuning_version = 2;

/// Fills a Tuning from a parsed document, and notes every error on the way.
class TuningReader {
public:
    /// `own` is the game's, which the document is laid over.
    TuningReader(const Source& source, const Tuning& own, std::string_view file, TuningResult& result)
        : source_{source},
          own_{own},
          file_{file},
          result_{result},
          tuning_{own.settings, own.bundles, own.tiers, own.sequences} {}

    Tuning read(const toml::table& root) {
        Places given = match({&root, ""}, "version settings bundles tiers sequences");
        if (given["version"] && (!read_count(text_at(given["version"]), version_, tuning_version) || version_ == 0)) {
            fail(given["version"], "this file is of a version that this Thwack does not know. Allowed: 1 or 2");
            return {};
        }
        if (version_ == 1) { keep_former_defaults(tuning_.settings); }
        if (given["settings"]) { read_settings(given["settings"]); }
        if (given["bundles"]) { read_named(given["bundles"], Shelf::bundles, &Tuning::bundles); }
        for (const auto& [pick, place] : entries_) { file_bundles_.emplace(folded(pick.name), pick.name); }
        for (const auto& entry : own_.tiers) { follow_originals(whole_entry(entry.first, Shelf::tiers)); }
        for (const auto& entry : own_.sequences) { follow_originals(whole_entry(entry.first, Shelf::sequences)); }
        if (given["tiers"]) { read_named(given["tiers"], Shelf::tiers, &Tuning::tiers); }
        if (given["sequences"]) { read_named(given["sequences"], Shelf::sequences, &Tuning::sequences); }
        if (version_ == 1) { keep_former_meaning(); }
        warn_of_unasked();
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
            if (!entries_.contains(whole_entry(pick.name, pick.shelf))) { continue; }
            Bundle& bundle = bundle_at(tuning_, pick);
            const Bundle as_read = bundle;
            keep_former_gameplay(bundle);
            if (stated_[pick].clock) { bundle.clock = as_read.clock; }
            if (stated_[pick].after_pause) { bundle.slow_motion.after_pause = as_read.slow_motion.after_pause; }
        }
    }

    [[nodiscard]] TuningError note_at(const Place& place, const std::string& message) const {
        return {std::string{file_}, static_cast<int>(place.node->source().begin.line), place.path, message};
    }
    void fail(const Place& place, const std::string& message) { result_.errors.push_back(note_at(place, message)); }
    void warn(const Place& place, const std::string& message) {
        result_.warnings.push_back(note_at(place, "warning: " + message));
    }

    /// Past a screenful or two of errors, the nearest name and all that are allowed are not worth their time.
    [[nodiscard]] std::string advice(Word given, const std::vector<std::string>& names) const {
        if (is_flooded()) { return "mend the first errors to see what is allowed"; }
        Choices choices{given};
        for (const std::string& name : names) { choices.offer(name); }
        return spelt(choices);
    }
    [[nodiscard]] bool is_flooded() const { return result_.errors.size() >= 100; }

    /// The names of a tuning's entries on one shelf.
    static std::vector<std::string> names_in(const Tuning& tuning, Shelf shelf) {
        std::vector<std::string> names;
        on_shelf(shelf, [&](auto entries) {
            for (const auto& entry : tuning.*entries) { names.push_back(entry.first); }
        });
        return names;
    }

    /// A game that gives no entries of its own may ask for any name.
    void warn_of_unasked() {
        if (own_.bundles.empty() && own_.tiers.empty() && own_.sequences.empty()) { return; }
        for (const auto& [pick, place] : entries_) {
            if (has_entry(own_, pick) || (!pick.is_part() && named_by_parts_.contains(pick.name))) { continue; }
            const std::vector<std::string> names = names_in(own_, pick.shelf);
            const bool is_brief = names.empty() || result_.warnings.size() >= 100;
            warn(place, "the game has nothing of this name" + (is_brief ? "" : ": " + advice(pick.name, names)));
        }
    }

    [[nodiscard]] std::string text_at(const Place& place) const { return source_.text_of(*place.node); }

    /// A table's places, by its `names` and by the `former` ones, which no error offers. Spaces split them. In the
    /// table of a list, numbers are its other layers.
    Places match(const Place& place, const std::string& names, const std::string& former = "", bool is_list = false) {
        const auto allowed = [&](Word given) { return advice(given, words_of(is_flooded() ? Word{} : Word{names})); };
        if (!place.node->is_table()) {
            fail(place, "found " + shown(text_at(place)) + ", and this must be a table of fields. " + allowed(""));
            return {};
        }
        Places places;
        const std::string known = former + names;
        for (const auto& [key, node] : members_of(*place.node->as_table())) {
            if (is_list && is_index(key)) { continue; }
            const Place inner = place.child(*node, key);
            if (const int index = place_in(known, key); index < 0) {
                fail(inner, "unknown name: " + allowed(key));
            } else if (!places.emplace(string_of(spelling_in(known.c_str(), static_cast<u64>(index))), inner).second) {
                fail(inner, "this is given twice, in two spellings");
            }
        }
        return places;
    }

    /// An entry that is the game's own keeps the game's spelling of its name.
    template <std::regular T>
    void read_named(const Place& place, Shelf shelf, std::map<std::string, T> Tuning::* entries) {
        const toml::table* table = place.node->as_table();
        if (table == nullptr || table->size() > tuning_entry_limit) {
            fail(place, "this must be a table of at most 1000 named entries, such as [" + place.path + ".punch]");
            return;
        }
        std::map<std::string, std::string> own_names;
        for (const auto& entry : own_.*entries) { own_names.emplace(folded(entry.first), entry.first); }
        std::set<std::string> seen;
        for (const auto& [key, node] : members_of(*table)) {
            const Place inner = place.child(*node, key);
            if (!seen.insert(folded(key)).second) { fail(inner, "this is given twice, in two spellings"); }
            const std::string name = own_names.emplace(folded(key), key).first->second;
            entry_ = whole_entry(name, shelf);
            entries_[entry_] = inner;
            tuning_.wording.presets[entry_] = version_ == 1 ? no_preset : name;
            const T* start = version_ == 1 ? nullptr : find_start(own_.*entries, name);
            T& entry = (tuning_.*entries)[name] = start != nullptr ? *start : blank<T>;
            follow_originals(entry_);
            read_value(inner, value_of(entry));
        }
    }

    void read_settings(const Place& place) {
        read_value(place, value_of(tuning_.settings));
        const auto warn_if = [&](bool differs, const std::string& name) {
            const auto line = settings_lines_.find(folded("settings." + name));
            if (!differs || line == settings_lines_.end()) { return; }
            warn({line->second, place.path + "." + name}, "a running game keeps its own: only a new State takes this");
        };
        warn_if(tuning_.settings.tick_rate != own_.settings.tick_rate, "tick_rate");
        warn_if(tuning_.settings.seed != own_.settings.seed, "seed");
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

    /// What a name stands for on a shelf. Version 1 knew only the library's presets.
    [[nodiscard]] Value start_called(Shelf shelf, const std::string& name) const {
        return version_ == 1 ? find_start(Tuning{}, shelf, name) : find_start(own_, shelf, name);
    }

    /// For an entry that has just got what it starts from. Each tier or beat that is a copy of a bundle follows that
    /// bundle, as if it named it. In version 1 none does.
    void follow_originals(const Pick& entry) {
        if (version_ == 1 || !entry.is_part() || entry.is_inner()) { return; }
        for (Pick part{entry.name, entry.shelf}; part.part < parts_in(entry.shelf); ++part.part) {
            Bundle& bundle = bundle_at(tuning_, part);
            const std::string name = original_of(own_, bundle);
            tuning_.wording.presets.erase(part);
            if (name.empty()) { continue; }
            tuning_.wording.presets[part] = name;
            if (const auto found = file_bundles_.find(folded(name)); found != file_bundles_.end()) {
                bundle = tuning_.bundles.at(found->second);
                named_by_parts_.insert(found->second);
            }
        }
    }

    /// Only tiers and beats may name the file's bundles, so a bundle never depends on the order of others.
    void start_from(const Place& place, Value entry) {
        const std::string name = text_at(place);
        const Shelf shelf = entry_.is_inner() ? Shelf::bundles : entry_.shelf;
        tuning_.wording.presets[entry_] = name;
        if (const auto found = file_bundles_.find(folded(name)); entry_.is_inner() && found != file_bundles_.end()) {
            set_typed(entry, tuning_.bundles.at(found->second));
            stated_[entry_] = stated_[{found->second}];
            named_by_parts_.insert(found->second);
        } else if (const Value start = start_called(shelf, name); start.type != nullptr) {
            entry.assign(start);
            follow_originals(entry_);
        } else {
            tuning_.wording.presets.erase(entry_);
            fail(place, why_no_start(shelf, name));
        }
    }

    [[nodiscard]] std::string why_no_start(Shelf shelf, const std::string& name) const {
        constexpr const char* kinds[] = {"a bundle", "a set of tiers", "a sequence"};
        for (const Shelf other : {Shelf::bundles, Shelf::tiers, Shelf::sequences}) {
            if (start_called(other, name).type == nullptr) { continue; }
            return shown(name) + " is " + kinds[static_cast<int>(other)] + ", and this takes " +
                   kinds[static_cast<int>(shelf)] + ". It can be the preset of one of the [" + shelf_name(other) + "]";
        }
        std::vector<std::string> names;
        if (!is_flooded()) {
            on_shelf(shelf, [&]<class T>(std::map<std::string, T> Tuning::* /*entries*/) {
                each_preset(Tag<T>{}, [&names](const char* preset, const T& /*entry*/) { names.emplace_back(preset); });
            });
            for (const std::string& other : names_in(entry_.is_inner() ? tuning_ : own_, shelf)) {
                if (std::ranges::find(names, other) == names.end()) { names.push_back(other); }
            }
            names.emplace_back(no_preset);
        }
        return "unknown preset " + shown(name) + ": " + advice(name, names);
    }

    /// `off` is what `false` gives here, if that is allowed.
    void read_value(const Place& place, Value value, const FieldRule& rule = {}, Value off = {}) {
        note_setting(place);
        const Type& type = *value.type;
        const bool is_empty = type.kind == Kind::array && place.node->is_array() && place.node->as_array()->empty();
        if (type.is_single()) {
            read_single(place, value, rule);
        } else if (off.type != nullptr && (is_empty || place_in("false off none", text_at(place)) >= 0)) {
            value.assign(off);
        } else if (has_preset(type) && place.node->is_string()) {
            start_from(place, value);
        } else if (type.kind == Kind::array) {
            if (version_ == 1) { value.assign(off); }
            read_list(place, value, off);
        } else if (&type == &type_of<Vec3> && !place.node->is_table()) {
            read_vector(place, value, rule);
        } else if (&type == &type_of<SpringSettings>) {
            set_typed(value, read_spring(place, typed<SpringSettings>(value)));
        } else {
            read_record(place, value, rule);
        }
    }

    void read_single(const Place& place, Value value, const FieldRule& rule) {
        const bool is_bare_color = value.type->kind == Kind::color && place.node->is_number();
        const std::string text = is_bare_color ? source_.typed(*place.node) : text_at(place);
        // A number in tens is no colour, though the same digits in quotes may be.
        const bool is_no_color = is_bare_color && !text.starts_with("0x");
        // Only what is in quotes is a name, and not the words that describe a table or a date.
        const bool is_id = value.type->kind == Kind::id || value.type->kind == Kind::optional_id;
        const bool is_no_id = is_id && !place.node->is_string() && is_id_name(text);
        const std::string allowed = misread(is_no_color || is_no_id ? "" : text, value, rule);
        if (!allowed.empty()) { fail(place, "found " + shown(text) + ": " + allowed); }
    }

    /// `outer` is the rule of the field that holds it, whose unit a vector's axes have.
    void read_record(const Place& place, Value record, const FieldRule& outer = {}, bool is_list = false) {
        std::string names;
        std::string former_names;
        for (const Field& field : record.type->members()) {
            (names += field.name) += ' ';
            if (const FormerName* former = former_name_of(field)) { (former_names += former->name) += ' '; }
        }
        Places given = match(place, has_preset(*record.type) ? names + "preset" : names, former_names, is_list);
        records_[record.bytes] = place;
        if (version_ == 1 && record.type == &type_of<Burst>) { set_typed(record.field("clock"), former_burst_clock); }
        if (given["preset"]) { start_from(given["preset"], record); }
        if (record.type == &type_of<SlowMotion> && given["after_pause"]) { stated_[entry_].after_pause = true; }
        if (record.type->is(trait::bundle)) { return read_bundle(given, record); }
        read_fields(given, record, outer);
    }

    void read_bundle(Places& given, Value record) {
        if (given["clock"]) { stated_[entry_].clock = true; }
        const auto start = typed<Bundle>(record);
        records_.clear();
        read_fields(given, record, {});
        each_idle_channel(bundle_at(tuning_, entry_), start, [this](Value channel, const std::string& why) {
            if (const auto found = records_.find(channel.bytes); found != records_.end()) { warn(found->second, why); }
        });
    }

    void read_fields(Places& given, Value record, const FieldRule& outer) {
        for (const Field& field : record.type->members()) {
            if (!given[field.name]) { continue; }
            if (record.type->is(trait::tiers)) { entry_.part = place_in(tier_names, field.name); }
            FieldRule rule = rule_of(field);
            if (record.type == &type_of<Vec3>) { rule.unit = outer.unit; }
            read_field(given[field.name], record, field, rule);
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

    void read_field(const Place& place, Value record, const Field& field, const FieldRule& rule) {
        read_value(place, record[field], rule, blank_field(*record.type, field));
        if (rule.allows(record[field])) {
            if (const std::string why = why_senseless(field, record[field]); !why.empty()) { warn(place, why); }
        } else if (!folded(place.path).starts_with("settings")) {  // `validate` has its own words for those.
            fail(place, "found " + shown(text_at(place)) + ". " + spelt(rule));
        }
    }

    /// A bundle's layers, or a sequence's beats. Each is laid over the one in its place, and the others stay.
    void read_list(const Place& place, Value layers, Value off) {
        const std::size_t most = layers.length();
        const bool are_beats = layers.type->element->is(trait::beat);
        const auto enter = [&](std::size_t index) {
            if (are_beats) { entry_.part = static_cast<int>(index); }
            return layers.at(index);
        };
        if (const toml::array* list = place.node->as_array()) {
            if (list->size() > most) {
                fail(place, "found " + std::to_string(list->size()) + (are_beats ? " beats" : " layers") +
                                ". Allowed: at most " + std::to_string(most));
            }
            for (std::size_t i = 0; i < lesser(most, list->size()); ++i) {
                read_value({list->get(i), place.path + "[" + std::to_string(i) + "]"}, enter(i), {}, off.at(i));
            }
            return;
        }
        const toml::table* table = place.node->as_table();
        const bool names_first = table == nullptr || has_names(*table);
        if (names_first) { read_record(place, enter(0), {}, true); }
        if (table == nullptr) { return; }
        for (const auto& [key, node] : members_of(*table)) {
            u64 index = 0;
            if (!is_index(key)) { continue; }
            if (!read_count(key, index, most - 1) || std::to_string(index) != key) {
                fail(place.child(*node, key),
                     "this is no place in the list. Allowed: 0 to " + std::to_string(most - 1));
            } else if (index == 0 && names_first) {
                fail(place.child(*node, key), "the first in the list is given twice: with its number, and without");
            } else {
                const auto i = static_cast<std::size_t>(index);
                read_value(place.child(*node, key), enter(i), {}, off.at(i));
            }
        }
    }

    /// In its own terms, or in those of `from_stiffness`, `from_bounce` or `from_settling_time`.
    SpringSettings read_spring(const Place& place, SpringSettings spring) {
        Places given =
            match(place, "frequency damping tolerance stiffness friction mass duration settling_time bounce");
        const auto read = [&](const char* name, auto otherwise) {
            if (given[name]) { read_value(given[name], value_of(otherwise), spring_rule(name)); }
            return otherwise;
        };
        const bool is_physical = given["stiffness"] || given["friction"] || given["mass"];
        const bool is_timed = given["duration"] || given["settling_time"] || given["bounce"];
        if (is_physical || is_timed) {
            note_setting(place, ".frequency");
            note_setting(place, ".damping");
        }
        // A spring that was off starts from what `.spring = {}` is in code.
        if (spring.frequency == Fix{}) { spring = {}; }
        spring.tolerance = read("tolerance", spring.tolerance);
        const auto stated = [&]<class T>(const char* name, T blank_term) {
            return given[name] ? std::optional<T>{read(name, blank_term)} : std::nullopt;
        };
        // Version 1 takes no term from the spring underneath.
        const bool is_laid = version_ != 1;
        const bool has_friction = given["damping"] || given["friction"];
        const bool has_forces = is_laid ? given["stiffness"] || has_friction : given["stiffness"] && has_friction;
        const bool has_time = given["duration"] || given["settling_time"];
        if (!is_physical && !is_timed) {
            spring = {read("frequency", spring.frequency), read("damping", spring.damping), spring.tolerance};
        } else if (!is_timed && !given["frequency"] && has_forces && !(given["damping"] && given["friction"])) {
            const std::optional<Fix> stiffness = stated("stiffness", Fix{});
            const std::optional<Fix> friction = stated(given["damping"] ? "damping" : "friction", Fix{});
            const Fix mass = read("mass", 1_fx);
            if (stiffness.value_or(1_fx) <= Fix{} || friction.value_or(Fix{}) < Fix{} || mass <= Fix{}) {
                fail(place, "the stiffness and the mass must be above 0, and the damping 0 or more");
            }
            spring = with_forces(spring, stiffness, friction, mass);
        } else if (!is_physical && !given["frequency"] && !given["damping"] && (is_laid || has_time) &&
                   !(given["duration"] && given["settling_time"])) {
            const std::optional<Fix> bounce = is_laid ? stated("bounce", Fix{}) : read("bounce", Fix{});
            if (bounce && (*bounce <= -1_fx || *bounce > 1_fx)) {
                fail(given["bounce"], "Allowed: above -1, and up to 1");
            }
            const bool settles = static_cast<bool>(given["settling_time"]);
            spring = with_timing(spring, stated(settles ? "settling_time" : "duration", Duration{}), settles, bounce);
        } else {
            fail(place,
                 "give a spring in one of three ways: frequency and damping; stiffness, damping (or friction) and "
                 "perhaps mass; or duration (or settling_time) and perhaps bounce");
        }
        return spring;
    }

    /// With two numbers, z stays as it was.
    void read_vector(const Place& place, Value vector, const FieldRule& rule) {
        const toml::array* list = place.node->as_array();
        if (list == nullptr || list->size() < 2 || list->size() > 3) {
            fail(place, "found " + shown(text_at(place)) + ". Allowed: [x, y] or [x, y, z]");
            return;
        }
        for (std::size_t i = 0; i < list->size(); ++i) {
            const Field& axis = vector.type->fields[i];
            note_setting(place, std::string{"."} + axis.name);
            read_value({list->get(i), place.path}, vector[axis], {.unit = rule.unit});
        }
    }

    const Source& source_;
    const Tuning& own_;
    std::string_view file_;
    TuningResult& result_;
    std::map<std::string, const toml::node*> settings_lines_;
    std::map<Pick, Place> entries_;                    // Those that the file has.
    std::map<std::string, std::string> file_bundles_;  // Their names, by the folded ones.
    std::set<std::string> named_by_parts_;
    std::map<const u8*, Place> records_;  // Those that the file gives of the bundle that is being read, by address.
    Pick entry_;                          // The entry, the tier or the beat that is being read.
    std::map<Pick, Stated> stated_;
    u64 version_ = tuning_version;
    Tuning tuning_;
};

}  // namespace thwack::detail
