#pragma once

// Brings a file's text nearer to a tuning, by changing only the values that differ. One change can uncover the need for
// another, as a new `preset` does, so the text is read again after each pass until none is left. A new file is written
// in the same way, from an empty one.

#include <numbers>

#include "../save/former_names.hpp"
#include "entries.hpp"
#include "layout.hpp"
#include "respell.hpp"
#include "spring_terms.hpp"
#include "starts.hpp"

namespace thwack::detail {

/// What earlier passes have done.
class Attempts {
public:
    /// True once for each deed at each place.
    bool is_first(const char* deed, const std::string& place) { return done_.emplace(deed, place).second; }
    [[nodiscard]] bool has(const char* deed, const std::string& place) const { return done_.contains({deed, place}); }

private:
    std::set<std::pair<std::string, std::string>> done_;
};

/// One pass. `have` is what the document reads as.
class TuningWriter {
public:
    TuningWriter(const toml::table& root, const Source& source, const Tuning& have, const Tuning& wanted,
                 Attempts& attempts)
        : layout_{root, source}, source_{source}, have_{have}, wanted_{wanted}, attempts_{attempts} {}

    /// None once there is nothing left to do.
    std::vector<Splice> pass() {
        const Slot settings = layout_.child(layout_.root(), "settings");
        if (settings.node == nullptr && have_.settings != wanted_.settings) {
            layout_.add_table(settings, "");
        } else {
            write(settings, "settings", value_of(have_.settings), value_of(wanted_.settings));
        }
        write_shelf(Shelf::bundles, have_.bundles, wanted_.bundles);
        // Tiers and beats follow the bundles that they name, so those must have settled.
        if (std::vector<Splice> splices = layout_.finish(); !splices.empty()) { return splices; }
        write_shelf(Shelf::tiers, have_.tiers, wanted_.tiers);
        write_shelf(Shelf::sequences, have_.sequences, wanted_.sequences);
        return layout_.finish();
    }

private:
    template <std::regular T>
    void write_shelf(Shelf shelf, const std::map<std::string, T>& have, const std::map<std::string, T>& wanted) {
        const Slot table = layout_.child(layout_.root(), shelf_name(shelf));
        std::set<std::string> taken;
        for (const auto& [name, entry] : have) {
            const bool is_wanted = wanted.contains(name) && !is_restored(whole_entry(name, shelf));
            if (is_wanted || attempts_.has("add", shelf_name(shelf))) { continue; }
            const Slot slot = layout_.child(table, name);
            if (slot.node == nullptr) { continue; }
            has_removed_ = true;
            const std::string* next = wanted.contains(name) ? nullptr : new_name(shelf, name, have, wanted);
            if (next != nullptr && taken.insert(*next).second &&
                attempts_.is_first("rename", shelf_name(shelf) + "." + toml_key(*next))) {
                layout_.rename(slot, *next);
            } else {
                layout_.erase(slot);
            }
        }
        if (has_removed_) { return; }
        for (const auto& [name, entry] : wanted) {
            entry_ = whole_entry(name, shelf);
            const std::string place = shelf_name(shelf) + "." + toml_key(name);
            const Slot slot = layout_.child(table, name);
            const auto found = have.find(name);
            if (found != have.end() && slot.node != nullptr) {
                write(slot, place, value_of(found->second), value_of(entry));
            } else if ((found == have.end() || found->second != entry) && attempts_.is_first("add", place)) {
                attempts_.is_first("add", shelf_name(shelf));
                add_entry(slot, found != have.end());
            }
        }
    }

    /// Whether it is one of the game's own that was erased, and has not been changed since.
    [[nodiscard]] bool is_restored(const Pick& entry) const {
        const auto noted = wanted_.wording.presets.find(entry);
        return noted != wanted_.wording.presets.end() && noted->second.empty() &&
               is_as_own(wanted_, own_of(wanted_), entry);
    }

    /// Of an entry that is gone: a new one that had its name, or else that has its values. Null if there is none.
    template <std::regular T>
    [[nodiscard]] const std::string* new_name(Shelf shelf, const std::string& old, const std::map<std::string, T>& have,
                                              const std::map<std::string, T>& wanted) const {
        const std::string* twin = nullptr;
        for (const auto& [name, entry] : wanted) {
            if (have.contains(name)) { continue; }
            const auto earlier = wanted_.wording.earlier_names.find(whole_entry(name, shelf));
            if (earlier != wanted_.wording.earlier_names.end()) {
                if (std::ranges::count(earlier->second, old) > 0) { return &name; }
            } else if (twin == nullptr && entry == have.at(old)) {
                twin = &name;
            }
        }
        return twin;
    }

    /// One that was made in code says that it starts from nothing, if its name may stand for something else.
    void add_entry(const Slot& slot, bool is_games_own) {
        std::string preset = wanted_preset();
        const bool may_have_namesake =
            !wanted_.wording.own || find_start(own_of(wanted_), entry_.shelf, entry_.name).type != nullptr;
        if (preset.empty() && !is_games_own && may_have_namesake) { preset = no_preset; }
        const bool is_implied = preset.empty() || folded(preset) == folded(entry_.name);
        layout_.add_table(slot, is_implied ? "" : "preset = " + toml_string(preset));
    }

    /// What a name stands for, in the entry or the part that is being written.
    [[nodiscard]] Value start_called(const std::string& name) const {
        if (!entry_.is_inner()) { return find_start(own_of(wanted_), entry_.shelf, name); }
        const Bundle* bundle = wanted_.find_bundle(name);
        return bundle != nullptr ? value_of(*bundle) : find_start(own_of(wanted_), Shelf::bundles, name);
    }

    /// Empty if it has none, or if that is gone.
    [[nodiscard]] std::string wanted_preset() const {
        const auto found = wanted_.wording.presets.find(entry_);
        return found != wanted_.wording.presets.end() && start_called(found->second).type != nullptr ? found->second
                                                                                                     : "";
    }

    /// Whether it changed anything.
    bool write_preset(const Slot& slot, const std::string& place, Value wanted) {
        const Slot stated = slot.node != nullptr && !slot.is_table() ? slot : layout_.child(slot, "preset");
        const auto had = have_.wording.presets.find(entry_);
        const bool has_one = had != have_.wording.presets.end();
        std::string name = wanted_preset();
        const bool is_cleared = stated.node != nullptr && entry_.is_inner() && typed<Bundle>(wanted) == blank<Bundle>;
        const bool has_new_namesake = stated.node == nullptr && !entry_.is_inner() && attempts_.has("rename", place) &&
                                      start_called(entry_.name).type != nullptr;
        if (name.empty() && (is_cleared || has_new_namesake)) { name = no_preset; }
        if (name.empty() || (has_one && folded(had->second) == folded(name)) || !attempts_.is_first("preset", place)) {
            if (has_one || stated.node == nullptr) { return false; }
            name = no_preset;  // What it named is gone.
        }
        const bool is_all = slot.node == nullptr && is_same_value(start_called(name), wanted);
        layout_.set(is_all ? slot : stated, toml_string(name));
        return true;
    }

    /// `place` names it from pass to pass. `off` is what `false` gives there, if that is allowed.
    void write(const Slot& slot, const std::string& place, Value have, Value wanted, Value off = {},
               const FieldRule& rule = {}) {
        const Type& type = *wanted.type;
        if (has_preset(type) && write_preset(slot, place, wanted)) { return; }
        // What is the same may yet hold a tier or a beat whose preset has another name.
        const bool holds_presets = slot.node != nullptr && !type.is(trait::bundle) && type.has(trait::bundle) &&
                                   (slot.is_table() || slot.is_list());
        if (is_same_value(have, wanted) && !holds_presets) { return; }

        if (type.is_single()) {
            write_single(slot, wanted, rule);
        } else if (off.type != nullptr && is_same_value(wanted, off) && differences(have, wanted) > 1 &&
                   turn_off(slot)) {
            return;
        } else if (&type == &type_of<Vec3> && !slot.is_table()) {
            write_vector(slot, have, wanted, rule);
        } else if (slot.is_list() && slot.node->as_array()->empty() && layout_.encloses_comment(*slot.node)) {
            layout_.append(slot, "{}");
        } else if (slot.node != nullptr && !slot.is_table() && (!slot.is_list() || slot.node->as_array()->empty())) {
            layout_.set(slot,
                        has_preset(type) ? "{ preset = " + toml_string(source_.text_of(*slot.node)) + " }" : "{}");
        } else if (type.kind == Kind::array) {
            write_list(slot, place, have, wanted, off);
        } else if (&type != &type_of<SpringSettings> || !write_spring_terms(slot, place, have, wanted)) {
            write_record(slot, place, have, wanted, rule);
        }
    }

    static int differences(Value have, Value wanted) {
        int count = 0;
        have.each_scalar([&](Value part, u32 offset) {
            count += part.bits() != Value{part.type, wanted.bytes + offset}.bits() ? 1 : 0;
        });
        return count;
    }

    void write_single(const Slot& slot, Value wanted, const FieldRule& rule) {
        if (slot.node == nullptr) { return layout_.set(slot, toml_value(wanted)); }
        const std::string old = source_.typed(*slot.node);
        const std::string text = respelt(source_.text_of(*slot.node), old[0], wanted, rule);
        if (text != old) { layout_.set(slot, text); }
    }

    /// False if it has to be done field by field.
    bool turn_off(const Slot& slot) {
        if (slot.node != nullptr && layout_.encloses_comment(*slot.node)) { return false; }
        if (layout_.can_set(slot)) {
            layout_.set(slot, "false");
        } else if (!slot.key.empty()) {
            layout_.remove(slot);
        } else {
            return false;
        }
        return true;
    }

    void write_record(const Slot& slot, const std::string& place, Value have, Value wanted, const FieldRule& outer) {
        const Pick entry = entry_;
        for (const Field& field : wanted.type->members()) {
            if (wanted.type->is(trait::tiers)) { entry_.part = place_in(tier_names, field.name); }
            Slot inner = layout_.child(slot, field.name);
            const FormerName* former = former_name_of(field);
            if (const Slot old = former != nullptr ? layout_.child(slot, former->name) : Slot{}; old.node != nullptr) {
                // A former name also sets other fields, so it goes if changing its value was not enough.
                if (!attempts_.is_first("former", place)) {
                    layout_.remove(old);
                    continue;
                }
                inner = old;
            }
            write(inner, place + "." + field.name, have[field], wanted[field], blank_field(*wanted.type, field),
                  wanted.type == &type_of<Vec3> ? outer : rule_of(field));
        }
        entry_ = entry;
    }

    /// One axis is written alone, so that the others go on following what is under them.
    void write_vector(const Slot& slot, Value have, Value wanted, const FieldRule& rule) {
        const Field* axes = wanted.type->fields;
        const auto differs = [&](std::size_t axis) { return !is_same_value(have[axes[axis]], wanted[axes[axis]]); };
        if (slot.node == nullptr && differs(0) && differs(1)) {
            layout_.set(slot, "[" + toml_value(wanted[axes[0]]) + ", " + toml_value(wanted[axes[1]]) +
                                  (differs(2) ? ", " + toml_value(wanted[axes[2]]) : "") + "]");
            return;
        }
        for (std::size_t axis = 0; axis < 3; ++axis) {
            if (!differs(axis)) { continue; }
            if (!slot.is_list()) {
                write_single(layout_.child(slot, axes[axis].name), wanted[axes[axis]], rule);
            } else if (axis < slot.node->as_array()->size()) {
                write_single(Layout::element(slot, axis), wanted[axes[axis]], rule);
            } else {
                layout_.append(slot, toml_value(wanted[axes[axis]]));
            }
        }
    }

    void write_list(const Slot& slot, const std::string& place, Value have, Value wanted, Value off) {
        const Pick entry = entry_;
        for (u32 i = 0; i < wanted.length(); ++i) {
            if (wanted.type->element->is(trait::beat)) { entry_.part = static_cast<int>(i); }
            const std::string inner_place = place + "." + std::to_string(i);
            if (slot.is_list() && i >= slot.node->as_array()->size()) {
                if (is_same_value(have.at(i), wanted.at(i))) { continue; }
                layout_.append(slot, "{}");
                break;
            }
            Slot inner = slot.is_list() ? Layout::element(slot, i) : layout_.child(slot, std::to_string(i));
            Value inner_off = off.at(i);
            const bool is_last = slot.is_list() && i + 1 == slot.node->as_array()->size();
            if (is_last && !layout_.can_set(inner) && is_same_value(wanted.at(i), inner_off) &&
                differences(have.at(i), inner_off) > 1 && attempts_.is_first("remove", inner_place)) {
                layout_.remove(inner);
                break;
            }
            if (i == 0 && slot.is_table() && has_names(*slot.node->as_table())) {
                inner = slot;
                inner_off = {};  // The other layers may be in the same table.
            }
            write(inner, inner_place, have.at(i), wanted.at(i), inner_off);
        }
        entry_ = entry;
    }

    /// For a spring that is given in other terms than its own. Those go, if they cannot give its bits.
    bool write_spring_terms(const Slot& slot, const std::string& place, Value have, Value wanted) {
        const auto term = [&](const char* name) { return layout_.child(slot, name); };
        const auto has = [&](const char* name) { return term(name).node != nullptr; };
        const auto set = [&](const char* name, auto value) { write_single(term(name), value_of(value), {}); };
        const auto was = typed<SpringSettings>(have);
        const auto spring = typed<SpringSettings>(wanted);
        const bool is_physical = has("stiffness") || has("friction") || has("mass");
        const bool is_timed = !has("settling_time") && (has("duration") || has("bounce"));
        const bool is_faster = spring.frequency != was.frequency;
        if (!is_physical && !is_timed && !has("settling_time")) { return false; }
        if (!is_faster && spring.damping == was.damping) { return false; }

        if (!attempts_.is_first("terms", place) || (!is_physical && !is_timed) || spring.frequency <= Fix{}) {
            for (const std::string& name : words_of("stiffness friction damping mass duration settling_time bounce")) {
                if (const Slot old = term(name.c_str()); old.node != nullptr) { layout_.remove(old); }
            }
        } else if (is_physical) {
            Fix mass = 1_fx;
            if (const toml::node* stated = term("mass").node) { misread(source_.text_of(*stated), value_of(mass)); }
            const double turn = 2 * std::numbers::pi * spring.frequency.to_double();
            if (is_faster) { set("stiffness", Fix::from_double(mass.to_double() * turn * turn)); }
            set(has("friction") ? "friction" : "damping",
                Fix::from_double(2 * spring.damping.to_double() * turn * mass.to_double()));
        } else {
            if (is_faster) {
                set("duration", Duration::from_flicks(round_div(flicks_per_second * 65536, spring.frequency.raw())));
            }
            if (spring.damping != was.damping) { set("bounce", bounce_of(spring)); }
        }
        return true;
    }

    Layout layout_;
    const Source& source_;
    const Tuning& have_;
    const Tuning& wanted_;
    Attempts& attempts_;
    Pick entry_;  // The entry, the tier or the beat that is being written.
    bool has_removed_ = false;
};

}  // namespace thwack::detail
