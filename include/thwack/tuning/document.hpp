#pragma once

// A tuning to and from TOML in memory.

#include <optional>
#include <tuple>

#include "merge.hpp"
#include "reader.hpp"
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
        const std::string_view value = is_field ? std::string_view{line}.substr(equals + 1) : "";
        Fix unquoted;
        const bool lacks_quotes =
            is_field && value.find_first_of("\"'[{,") == std::string_view::npos && !read_typed(value, unquoted);
        result.errors.push_back(
            {std::string{file}, number, is_field ? shown(trimmed(std::string_view{line}.substr(0, equals)), false) : "",
             shown(error->description(), false) +
                 (lacks_quotes ? R"( (times, colours and names go in quotes, as in "80 ms"))" : "")});
        if (!is_field || result.errors.size() == most_syntax_errors) { return false; }
        text.erase(start, size);
        // Blanking a quote may have uncovered what was in a string.
        Tidied again = tidied(text);
        if (again.hazard != nullptr) { return false; }
        text = std::move(again.text);
    }
    return true;
}

/// What a file holds by itself. A setting that it does not name is that of `base`.
inline TuningResult read_document(const Settings& base, Tuning& read, std::string_view bytes, std::string_view file) {
    if (bytes.size() > tuning_size_limit) { return refused(file, "the file is over the limit of 1 MiB"); }
    Tidied safe = tidied(decoded(bytes));
    if (safe.hazard != nullptr) {
        return refused(file, safe.hazard, 1 + static_cast<int>(std::ranges::count(safe.text, '\n')));
    }
    TuningResult result;
    toml::table root;
    if (!parse_past_errors(safe.text, file, root, result)) { return result; }
    read = TuningReader{std::move(safe.text), file, result}.read(root, base);
    std::ranges::sort(result.errors, {}, [](const TuningError& error) { return std::tie(error.line, error.field); });
    return result;
}

/// From its first read on, even one that fails, a tuning's settings are the game's own, which no file needs to state.
inline void begin_reading(Tuning& tuning) {
    if (tuning.wording.seen.contains("")) { return; }
    tuning.wording.base = tuning.settings;
    tuning.wording.seen[""] = values_of({tuning.settings});
}

}  // namespace detail

/// Reads a tuning file's bytes. `file` names it in errors. A setting that the file does not name stays the game's own.
/// A refusal leaves `tuning` as it was.
inline TuningResult read_tuning(Tuning& tuning, std::string_view bytes, std::string_view file = "tuning") {
    detail::begin_reading(tuning);
    const Settings base = tuning.wording.base;
    Settings own = tuning.settings;
    // What the last file set is not the game's.
    detail::carry_over(tuning.wording.seen.at("")->settings, base, own, true);

    Tuning in_file;
    if (TuningResult result = detail::read_document(base, in_file, bytes, file); !result) { return result; }
    Tuning read = in_file;
    if (own != base) {
        if (TuningResult result = detail::read_document(own, read, bytes, file); !result) { return result; }
    }
    read.wording.base = base;
    read.wording.seen[""] = detail::values_of(in_file);
    tuning = std::move(read);
    return {};
}

/// As TOML that reads back to the same bits. A bundle that was read with a `preset` keeps it, and has only what differs
/// from that. The settings are those that the file named, and those that have changed.
[[nodiscard]] inline std::string write_tuning(const Tuning& tuning) {
    return "version = " + std::to_string(detail::tuning_version) + "\n" + detail::toml_tables(tuning);
}

}  // namespace thwack
