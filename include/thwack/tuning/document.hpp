#pragma once

// A tuning to and from TOML in memory.

#include <optional>
#include <tuple>

#include "merge.hpp"
#include "reader.hpp"
#include "syntax.hpp"
#include "tidy.hpp"
#include "writer.hpp"

namespace thwack {
namespace detail {

inline TuningResult refused(std::string_view file, const std::string& message, int line = 0) {
    return {{{std::string{file}, line, "", message}}};
}

inline std::optional<toml::parse_error> parse_toml(std::string_view text, toml::table& root) {
#if TOML_EXCEPTIONS
    try {
        root = toml::parse(text);
    } catch (const toml::parse_error& error) { return error; }
#else
    toml::parse_result parsed = toml::parse(text);
    if (!parsed) { return parsed.error(); }
    root = std::move(parsed).table();
#endif
    return std::nullopt;
}

/// The parser stops at its first error. When that is in a "key = value" line, blanking the line lets
/// it go on to the rest. False when it cannot.
inline bool parse_past_errors(std::string& text, std::string_view file, toml::table& root, TuningResult& result) {
    // Each costs another parse of the whole text.
    const std::size_t most_syntax_errors = std::clamp<std::size_t>(tuning_size_limit / (text.size() + 1), 1, 20);
    while (const std::optional<toml::parse_error> error = parse_toml(text, root)) {
        const auto number = static_cast<int>(error->source().begin.line);
        std::size_t start = 0;
        for (int line = 1; line < number; ++line) { start = lesser(text.find('\n', start), text.size() - 1) + 1; }
        const std::size_t size = lesser(text.find('\n', start), text.size()) - start;
        const std::string line = text.substr(start, size);
        const std::size_t equals = line.find('=');
        const bool is_field = equals != std::string::npos;
        std::size_t at = 0;
        for (toml::source_index column = 1; column < error->source().begin.column && at < size; ++column) {
            at += first_character_size(std::string_view{line}.substr(at));
        }
        const bool is_twice = error->description().find("cannot redefine") != std::string_view::npos;
        const std::string cause = is_twice ? "" : syntax_cause(line, at);
        result.errors.push_back({std::string{file}, number,
                                 is_field ? shown(trimmed(std::string_view{line}.substr(0, equals)), false) : "",
                                 cause.empty() ? shown(error->description(), false) : cause});
        if (!is_field || result.errors.size() == most_syntax_errors) { return false; }
        text.erase(start, size);
        // Blanking a quote may have uncovered what was in a string.
        Tidied again = tidied(text);
        if (again.hazard != nullptr) { return false; }
        text = std::move(again.text);
    }
    return true;
}

/// A file laid over the game's `own` values.
inline TuningResult read_document(const Tuning& own, Tuning& read, std::string_view bytes, std::string_view file) {
    if (bytes.size() > tuning_size_limit) { return refused(file, "the file is over the limit of 1 MiB"); }
    Tidied safe = tidied(decoded(bytes));
    if (safe.hazard != nullptr) {
        return refused(file, safe.hazard, 1 + static_cast<int>(std::ranges::count(safe.text, '\n')));
    }
    TuningResult result;
    toml::table root;
    if (!parse_past_errors(safe.text, file, root, result)) { return result; }
    read = TuningReader{Source{std::move(safe)}, own, file, result}.read(root);
    if (!result) { result.warnings.clear(); }
    for (std::vector<TuningError>* notes : {&result.errors, &result.warnings}) {
        std::ranges::sort(*notes, {}, [](const TuningError& note) { return std::tie(note.line, note.field); });
    }
    return result;
}

/// From its first read on, even one that fails, a tuning's values are the game's own, which no file needs to state.
inline void begin_reading(Tuning& tuning) {
    if (!tuning.wording.own) { tuning.wording.seen[""] = tuning.wording.own = values_of(tuning); }
}

/// Edits `bytes` towards `wanted`, and says whether they got there.
inline bool edit_towards(std::string& bytes, const Tuning& wanted) {
    constexpr int most_passes = 64;
    Attempts attempts;
    for (int pass = 0; pass < most_passes; ++pass) {
        Tidied safe = tidied(decoded(bytes));
        toml::table root;
        if (safe.hazard != nullptr || parse_toml(safe.text, root)) { break; }
        const Source source{std::move(safe)};
        TuningResult passing;  // A tier may name a bundle that has just gone.
        const Tuning have = TuningReader{source, own_of(wanted), "", passing}.read(root);
        const std::vector<Splice> splices = TuningWriter{root, source, have, wanted, attempts}.pass();
        if (splices.empty()) { return passing && have == wanted; }
        bytes = spliced(bytes, splices);
    }
    return false;
}

/// Gives a good file's `bytes` the values of `wanted`, and says whether they read back. Its version stays, unless that
/// cannot hold them.
inline bool rewrite(std::string& bytes, const Tuning& wanted) {
    const std::string original = bytes;
    if (edit_towards(bytes, wanted)) { return true; }
    Tidied safe = tidied(decoded(original));
    toml::table root;
    parse_toml(safe.text, root);
    const Source source{std::move(safe)};
    Layout layout{root, source};
    const Slot version = layout.child(layout.root(), "version");
    if (version.node == nullptr || source.text_of(*version.node) == std::to_string(tuning_version)) { return false; }
    layout.set(version, std::to_string(tuning_version));
    bytes = spliced(original, layout.finish());
    return edit_towards(bytes, wanted);
}

}  // namespace detail

/// Lays a tuning file's bytes over the game's own values, which are those that `tuning` had at its first read. `file`
/// names it in errors and warnings. A refusal leaves `tuning` as it was.
///
/// Each read starts from the game's own values again, so a line that is deleted gives one back.
///
/// @par What a table starts from
/// - A table changes only what it names. It starts from the game's own entry of that name, or else the preset, or else
///   with every channel off. `preset` names another start, or `"none"`.
/// - A list in brackets is laid over the same places, and those past its end stay. `sounds.1.volume` is in the second
///   place, and `sounds.volume` in the first. `false` turns off a channel, a layer or a list, and `[]` a whole list.
/// - A tier or a beat may name one of the file's bundles, and then follows it. One that is a copy of a preset follows
///   the table of that name. So does a copy of exactly one of the game's own bundles.
///
/// @par Values
/// - A number has the same bits as its `_fx` literal. In quotes it may have its field's unit or a decimal comma:
///   `"9 px"`, `"14 Hz"`, `"50%"`, `"90 deg"`, `"0,5"`.
/// - A time is as `"80 ms"`, `"0.2 s"`, `"6 frames"` or `"endless"`.
/// - A colour is as `"#FFE0C0"`, `"#FFE0C080"`, `"#f80"`, `"FFE0C0"`, `"rgb(255, 224, 192)"`,
///   `"rgba(255, 224, 192, 0.5)"` or `0xFFE0C0FF`, or a basic name of CSS such as `"white"`.
/// - A curve is as `"out_back"`, `"easeOutBack"` or `"cubic_bezier(0.25, 0.1, 0.25, 1)"`.
/// - A spring has `frequency` and `damping`; or `stiffness`, `damping` (or `friction`) and `mass`; or `duration` (or
///   `settling_time`) and `bounce`. One term alone changes the frequency or the damping, and leaves the other.
/// - What could mean two things is refused: a time with no unit, `"1,500"`, `0x` with six digits, and `"40 px"` for a
///   field in the game's units.
/// - Names may be in any letter case, with hyphens or underscores. The file may be UTF-8, UTF-16 or Windows-1252, with
///   any line endings.
///
/// @par Errors and warnings
/// All errors come at once. Reading stops early only after 20 syntax errors (fewer in a file over 50 KiB), or at one
/// that is not within a `key = value` line. What can do nothing still loads, with a warning:
/// - a new channel with no duration or no size, a sound with no id, or a repeat with no `every`
/// - a factor, a share or a frequency below 0
/// - another `tick_rate` or `seed`, which only a new state takes
/// - a name that the game does not have, if it has given any entries of its own
///
/// @par Versions
/// A file with no `version` is of version 2. In any version, a channel's `curve` is read as its `ease`. One that says
/// `version = 1` keeps its values and its gameplay:
/// - A table starts with every channel off, and its `preset` is always the library's. A list replaces the preset's.
/// - A tier or a beat follows only a bundle that it names.
/// - A spring's `duration` or `settling_time` with no `bounce` has a bounce of 0.
/// - Where the game left the defaults, a shot pays on entry, and the near-miss band does not go by `pixel`.
/// - A burst with no `clock` runs on the world's. Slow motion runs through a `hit_pause` beside it. The delay of a
///   pause or of slow motion is in real time.
inline TuningResult read_tuning(Tuning& tuning, std::string_view bytes, std::string_view file = "tuning") {
    detail::begin_reading(tuning);
    const Tuning& own = detail::own_of(tuning);
    Settings settings = tuning.settings;
    // What the last file set is not the game's.
    detail::carry_over(tuning.wording.seen.at("")->settings, own.settings, settings, true);

    Tuning in_file;
    TuningResult result = detail::read_document(own, in_file, bytes, file);
    Tuning read = in_file;
    if (result && settings != own.settings) {
        result = detail::read_document({settings, own.bundles, own.tiers, own.sequences}, read, bytes, file);
    }
    if (!result) { return result; }
    read.wording.own = tuning.wording.own;
    if (!bytes.empty()) { read.wording.text = std::make_shared<const std::string>(bytes); }
    read.wording.seen[""] = detail::snapshot_of(in_file);
    tuning = std::move(read);
    return result;
}

/// As TOML that reads back to the same bits. That is the text that it last read, with only the values that differ
/// changed. A tuning that has read nothing is written whole. A value that no file may hold is written too, and reading
/// names it.
[[nodiscard]] inline std::string write_tuning(const Tuning& tuning) {
    Tuning whole = tuning;
    detail::restore_own(whole);
    std::string afresh = "version = " + std::to_string(detail::tuning_version) + "\n";
    if (!tuning.wording.text) {
        detail::rewrite(afresh, whole);
        return afresh;
    }
    std::string edited = *tuning.wording.text;
    return detail::rewrite(edited, whole) || !detail::rewrite(afresh, whole) ? edited : afresh;
}

}  // namespace thwack
