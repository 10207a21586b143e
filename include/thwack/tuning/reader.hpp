#pragma once

// From a parsed TOML document to a Tuning.

#include <toml++/toml.h>

#include "value_text.hpp"

namespace thwack::detail {

inline constexpr u64 tuning_version = 1;

/// Fills a Tuning from a parsed document, and notes every error on the way.
class TuningReader {
public:
    TuningReader(std::string text, std::string_view file, TuningResult& result)
        : text_{std::move(text)}, file_{file}, result_{result} {
        // toml++ counts columns in characters, so each keeps only its first byte.
        std::erase_if(text_, [](char c) { return static_cast<u8>(c) >> 6 == 2; });
        for (std::size_t at = 0; at < text_.size(); ++at) {
            if (at == 0 || text_[at - 1] == '\n') { line_starts_.push_back(at); }
        }
    }

    /// The settings that the document does not name are those of `base`.
    Tuning read(const toml::table& root, const Settings& base) {
        tuning_ = {.settings = base, .wording = {.base = base}};
        const std::vector<std::string> names = words_of("version settings bundles tiers");
        const std::vector<Place> places = match({&root, ""}, names);
        if (u64 version = 0;
            places[0].node != nullptr && (!read_typed(text_at(places[0]), version) || version != tuning_version)) {
            fail(places[0], "this file is of a version that this Thwack does not know. Allowed: 1");
            return {};
        }
        if (places[1].node != nullptr) { read_settings(places[1]); }
        if (places[2].node != nullptr) { read_named(places[2], tuning_.bundles); }
        for (const auto& [name, bundle] : tuning_.bundles) { own_bundles_.emplace(folded(name), name); }
        if (places[3].node != nullptr) { read_named(places[3], tuning_.tiers); }
        return tuning_;
    }

private:
    struct Place {
        const toml::node* node = nullptr;
        std::string path;

        [[nodiscard]] Place child(const toml::node& inner, std::string_view name) const {
            return {&inner, path + (path.empty() ? "" : ".") + shown(name, false)};
        }
    };

    void fail(const Place& place, const std::string& message) {
        result_.errors.push_back(
            {std::string{file_}, static_cast<int>(place.node->source().begin.line), place.path, message});
    }

    /// The nearest name, and all that are allowed. Past a screenful or two of errors, that is not worth its time.
    [[nodiscard]] bool is_worth_advice() const { return result_.errors.size() < 100; }
    [[nodiscard]] std::string advice(std::string_view given, const std::vector<std::string>& names) const {
        return is_worth_advice() ? choices(given, names) : "mend the first errors to see what is allowed";
    }

    /// A number as it was typed, so that no double comes between it and its bits.
    [[nodiscard]] std::string typed(const toml::node& node) const {
        const toml::source_position begin = node.source().begin;
        const std::size_t first = line_starts_.at(begin.line - 1) + begin.column - 1;
        return text_.substr(first, text_.find_first_of(" \n,]}", first) - first);
    }

    [[nodiscard]] std::string text_at(const Place& place) const {
        const toml::node& node = *place.node;
        if (node.is_string()) { return node.as_string()->get(); }
        if (node.is_integer()) { return std::to_string(node.as_integer()->get()); }
        if (node.is_boolean()) { return node.as_boolean()->get() ? "true" : "false"; }
        if (node.is_floating_point()) { return typed(node); }
        return node.is_table() ? "a table" : (node.is_array() ? "a list" : "a date or a time");
    }

    /// The place of each of `names` in a table, with a null node for those that are absent.
    std::vector<Place> match(const Place& place, const std::vector<std::string>& names) {
        std::vector<Place> places(names.size());
        if (!place.node->is_table()) {
            fail(place,
                 "found " + shown(text_at(place)) + ", and this must be a table of fields. " + advice("", names));
            return places;
        }
        std::vector<std::string> plain_names = names;
        for (std::string& name : plain_names) { name = folded(name); }
        for (const auto& [key, node] : *place.node->as_table()) {
            const Place inner = place.child(node, key.str());
            const auto index = static_cast<std::size_t>(
                std::find(plain_names.begin(), plain_names.end(), folded(key.str())) - plain_names.begin());
            if (index == names.size()) {
                fail(inner, "unknown name: " + advice(key.str(), names));
            } else if (places[index].node != nullptr) {
                fail(inner, "this is given twice, in two spellings");
            } else {
                places[index] = inner;
            }
        }
        return places;
    }

    template <std::regular T>
    void read_named(const Place& place, std::map<std::string, T>& named) {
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
            entry_ = key.str();
            read_value(place.child(node, key.str()), named[entry_]);
        }
    }

    void read_settings(const Place& place) {
        read_value(place, tuning_.settings);
        for (const auto& [path, node] : settings_lines_) { tuning_.wording.settings.insert(path); }
        // Each fault is put right in a copy, so that the next one shows.
        Settings mended = tuning_.settings;
        // The file does not know the game's capacity, so `configure` has the last word on its cameras.
        constexpr Capacity largest{.cameras = most_seats};
        for (Result fault = validate(mended, largest); !fault; fault = validate(mended, largest)) {
            const std::string path = place.path + "." + fault.field();
            const auto found = settings_lines_.find(folded(path));
            fail({found == settings_lines_.end() ? place.node : found->second, path}, fault.message());
            const Settings before = mended;
            reset(mended, fault.field());
            if (mended == before) { mended.near_miss = {}; }
        }
    }

    /// `part` is a field of it that the file gives without naming it.
    void note_setting(const Place& place, const char* part = "") {
        const std::string path = folded(place.path + part);
        if (path.starts_with("settings.")) { settings_lines_[path] = place.node; }
    }

    template <Listed T>
    static void reset(T& target, std::string_view path) {
        T::fields([&]<class Member>(std::string_view name, Member T::* member) {
            if (path == name) { target.*member = T{}.*member; }
            if constexpr (Listed<Member> && !is_padding<Member>) {
                if (path.starts_with(std::string{name} + ".")) { reset(target.*member, path.substr(name.size() + 1)); }
            }
        });
    }

    /// Only tiers may name the file's own bundles, so a bundle never depends on the order of others.
    void start_from(const Place& place, Bundle& bundle) {
        const std::string name = text_at(place);
        const auto own = own_bundles_.find(folded(name));
        const bool is_own = own != own_bundles_.end();
        const presets::Named* preset = find_named_preset(name);
        if (!is_own && preset == nullptr) {
            fail(place, "unknown preset " + shown(name) + ": " + advice(name, preset_names()));
            return;
        }
        bundle = is_own ? tuning_.bundles.at(own->second) : *preset->bundle;
        (tier_ < 0 ? tuning_.wording.presets[entry_] : tuning_.wording.tier_presets[{entry_, tier_}]) =
            is_own ? own->second : preset->name;
    }

    [[nodiscard]] std::vector<std::string> preset_names() const {
        std::vector<std::string> names;
        if (!is_worth_advice()) { return names; }
        for (const presets::Named& preset : presets::all) { names.emplace_back(preset.name); }
        for (const auto& own : own_bundles_) { names.push_back(own.second); }
        return names;
    }

    template <Listed T>
    void read_fields(const Place& place, T& value) {
        std::vector<std::string> names;
        for_each_field(value,
                       [&names](const FieldInfo& info, const auto& /*member*/) { names.emplace_back(info.name); });
        if constexpr (std::same_as<T, Bundle>) { names.emplace_back("preset"); }
        const std::vector<Place> places = match(place, names);
        if constexpr (std::same_as<T, Bundle>) {
            if (places.back().node != nullptr) { start_from(places.back(), value); }
        }
        if constexpr (std::same_as<T, Sound>) {
            if (place.node->is_table() && places[0].node == nullptr) {
                fail(place, "a sound needs an id: a list of sounds replaces the preset's");
            }
        }
        const Place* next = places.data();
        for_each_field(value, [&]<class Member>(const FieldInfo& info, Member& member) {
            const Place& inner = *next++;
            if (inner.node == nullptr) { return; }
            if constexpr (std::same_as<T, Tiers>) { tier_ = place_in(tier_names, info.name); }
            read_value(inner, member);
            // `validate` has its own words for the settings. A time is held to its limits as it is read.
            if constexpr (Limited<Member>) {
                if (!is_within(member, info.limits) && !folded(place.path).starts_with("settings")) {
                    fail(inner, "found " + shown(text_at(inner)) + ". " + hint_for(info.limits).c_str());
                }
            }
        });
    }

    template <Channel T, std::size_t N>
    void read_value(const Place& place, T (&layers)[N]) {
        std::fill_n(layers, N, T{});
        const toml::array* list = place.node->as_array();
        if (list == nullptr) {
            read_value(place, layers[0]);
            return;
        }
        if (list->size() > N) {
            fail(place, "found " + std::to_string(list->size()) + " layers. Allowed: at most " + std::to_string(N));
        }
        for (std::size_t i = 0; i < lesser(N, list->size()); ++i) {
            read_value({list->get(i), place.path + "[" + std::to_string(i) + "]"}, layers[i]);
        }
    }

    template <std::regular T>
    void read_value(const Place& place, T& value) {
        note_setting(place);
        if constexpr (std::same_as<T, Bundle>) {
            place.node->is_string() ? start_from(place, value) : read_fields(place, value);
        } else if constexpr (std::same_as<T, Vec3>) {
            place.node->is_table() ? read_fields(place, value) : read_vector(place, value);
        } else if constexpr (std::same_as<T, SpringSettings>) {
            read_spring(place, value);
        } else if constexpr (HasFields<T>) {
            read_fields(place, value);
        } else {
            const bool is_hex_color = std::same_as<T, Color> && place.node->is_integer();
            const std::string text = is_hex_color ? typed(*place.node) : text_at(place);
            if (const std::string allowed = misread(text, value); !allowed.empty()) {
                fail(place, "found " + shown(text) + ": " + allowed);
            }
        }
    }

    /// In its own terms, or in those of `from_stiffness` or `from_bounce`.
    void read_spring(const Place& place, SpringSettings& spring) {
        const std::vector<Place> places =
            match(place, words_of("frequency damping tolerance stiffness friction mass duration bounce"));
        const auto is_given = [&places](std::size_t i) { return places[i].node != nullptr; };
        const auto read = [&](std::size_t i, auto otherwise) {
            if (is_given(i)) { read_value(places[i], otherwise); }
            return otherwise;
        };
        const bool is_physical = is_given(3) || is_given(4) || is_given(5);
        const bool is_timed = is_given(6) || is_given(7);
        if (is_physical || is_timed) {
            note_setting(place, ".frequency");
            note_setting(place, ".damping");
        }
        // A spring that was off starts from what `.spring = {}` is in code.
        if (spring.frequency == Fix{}) { spring = {}; }
        const Fix tolerance = read(2, spring.tolerance);
        if (!is_physical && !is_timed) {
            spring = {read(0, spring.frequency), read(1, spring.damping), tolerance};
        } else if (is_physical && !is_timed && !is_given(0) && is_given(3) && is_given(1) != is_given(4)) {
            const Fix stiffness = read(3, Fix{});
            const Fix friction = read(is_given(1) ? 1 : 4, Fix{});
            const Fix mass = read(5, 1_fx);
            if (stiffness <= Fix{} || friction < Fix{} || mass <= Fix{}) {
                fail(place, "the stiffness and the mass must be above 0, and the damping 0 or more");
            }
            spring = SpringSettings::from_stiffness(stiffness, friction, mass, tolerance);
        } else if (!is_physical && !is_given(0) && !is_given(1) && is_given(6)) {
            const Fix bounce = read(7, Fix{});
            if (bounce <= -1_fx || bounce > 1_fx) { fail(places[7], "Allowed: above -1, and up to 1"); }
            spring = SpringSettings::from_bounce(read(6, Duration{}), bounce, tolerance);
        } else {
            fail(place,
                 "give a spring in one of three ways: frequency and damping; stiffness, damping (or friction) and "
                 "perhaps mass; or duration and perhaps bounce");
        }
    }

    /// With two numbers, z stays as it was.
    void read_vector(const Place& place, Vec3& value) {
        const toml::array* list = place.node->as_array();
        if (list == nullptr || list->size() < 2 || list->size() > 3) {
            fail(place, "found " + shown(text_at(place)) + ". Allowed: [x, y] or [x, y, z]");
            return;
        }
        for (std::size_t i = 0; i < list->size(); ++i) {
            note_setting(place, i == 0 ? ".x" : (i == 1 ? ".y" : ".z"));
            read_value({list->get(i), place.path}, axis(value, static_cast<int>(i)));
        }
    }

    std::string text_;
    std::string_view file_;
    TuningResult& result_;
    std::vector<std::size_t> line_starts_;
    std::map<std::string, const toml::node*> settings_lines_;
    std::map<std::string, std::string> own_bundles_;  // Their names, by the folded ones.
    std::string entry_;                               // The bundle or the set of tiers that is being read.
    int tier_ = -1;                                   // Which of that set's tiers.
    Tuning tuning_;
};

}  // namespace thwack::detail
