#pragma once

// Tuning files. Link toml++ 3. docs/tuning.md describes the format.

#include <filesystem>
#include <fstream>

#include "toml/reader.hpp"
#include "toml/writer.hpp"

namespace thwack {
namespace detail {

inline TuningResult refused(std::string_view file, const std::string& message, int line = 0) {
    return {{{std::string{file}, line, "", message}}};
}

inline std::string name_of(const std::filesystem::path& path) {
    const std::u8string name = path.u8string();
    return {name.begin(), name.end()};
}

inline std::optional<toml::parse_error> parse_toml(const std::u32string& text, toml::table& root) {
#if TOML_EXCEPTIONS
    try {
        root = toml::parse(utf8_of(text));
    } catch (const toml::parse_error& error) { return error; }
#else
    toml::parse_result parsed = toml::parse(utf8_of(text));
    if (!parsed) { return parsed.error(); }
    root = std::move(parsed).table();
#endif
    return std::nullopt;
}

/// The parser stops at its first error. When that is in a "key = value" line, blanking the line lets
/// it go on to the rest. False when it cannot.
inline bool parse_past_errors(std::u32string& text, std::string_view file, toml::table& root, TuningResult& result) {
    constexpr std::size_t most_syntax_errors = 20;
    while (const std::optional<toml::parse_error> error = parse_toml(text, root)) {
        const auto number = static_cast<int>(error->source().begin.line);
        std::size_t start = 0;
        for (int line = 1; line < number; ++line) { start = std::min(text.find('\n', start), text.size() - 1) + 1; }
        const std::size_t size = std::min(text.find('\n', start), text.size()) - start;
        const std::string line = utf8_of(text.substr(start, size));
        const std::size_t equals = line.find('=');
        const bool is_field = equals != std::string::npos;
        const std::string_view value = is_field ? trimmed(std::string_view{line}.substr(equals + 1)) : "";
        const bool lacks_quotes =
            !value.empty() && value.find_first_of("\"'[{,") == std::string_view::npos && !fix_from(value);
        result.errors.push_back(
            {std::string{file}, number, is_field ? shown(trimmed(std::string_view{line}.substr(0, equals)), false) : "",
             shown(error->description(), false) +
                 (lacks_quotes ? R"( (times, colours and names go in quotes, as in "80 ms"))" : "")});
        if (!is_field || result.errors.size() == most_syntax_errors) { return false; }
        text.erase(start, size);
        // Blanking a quote may have uncovered what was in a string.
        if (survey(text).fault != nullptr) { return false; }
    }
    return true;
}

/// At most one byte more than the limit.
inline TuningResult read_file(const std::filesystem::path& path, std::string& bytes) {
    std::error_code error;
    if (!std::filesystem::is_regular_file(path, error)) {
        return refused(name_of(path),
                       std::filesystem::exists(path, error) ? "this is not a plain file" : "there is no such file");
    }
    std::ifstream file{path, std::ios::binary};
    bytes.resize(tuning_size_limit + 1);
    file.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    bytes.resize(static_cast<std::size_t>(file.gcount()));
    return !file.is_open() || file.bad() ? refused(name_of(path), "the file cannot be read") : TuningResult{};
}

/// Through a temporary file beside it, so that the old one is whole until the new one is.
inline TuningResult replace_file(const std::filesystem::path& path, std::string_view bytes) {
    namespace fs = std::filesystem;
    std::error_code error;
    const fs::path target = fs::exists(path, error) ? fs::canonical(path, error) : path;
    fs::path temporary = target;
    do { temporary += ".tmp"; } while (fs::exists(fs::symlink_status(temporary, error)));
    std::ofstream file{temporary, std::ios::binary};
    file << bytes;
    file.close();
    if (file) {
        if (fs::exists(target, error)) { fs::permissions(temporary, fs::status(target, error).permissions(), error); }
        fs::rename(temporary, target, error);
        if (!error) { return {}; }
    }
    const std::string cause = file ? error.message() : "its folder is missing, full or not writable";
    fs::remove(temporary, error);
    return refused(name_of(path), "the file was not saved: " + cause);
}

}  // namespace detail

/// Reads a tuning file's bytes. `file` names it in errors. A refusal leaves `tuning` as it was.
inline TuningResult read_tuning(Tuning& tuning, std::string_view bytes, std::string_view file = "tuning") {
    if (bytes.size() > tuning_size_limit) { return detail::refused(file, "the file is over the limit of 1 MiB"); }
    std::u32string text = detail::decoded(bytes);
    if (const detail::Survey found = detail::survey(text); found.fault != nullptr) {
        return detail::refused(file, found.fault, found.line);
    }
    TuningResult result;
    toml::table root;
    if (!detail::parse_past_errors(text, file, root, result)) { return result; }
    Tuning read = detail::TuningReader{text, file, result}.read(root);
    std::sort(result.errors.begin(), result.errors.end(), [](const TuningError& a, const TuningError& b) {
        return a.line != b.line ? a.line < b.line : a.field < b.field;
    });
    if (result) { tuning = std::move(read); }
    return result;
}

inline TuningResult load_tuning(Tuning& tuning, const std::filesystem::path& path) {
    std::string bytes;
    const TuningResult result = detail::read_file(path, bytes);
    return result ? read_tuning(tuning, bytes, detail::name_of(path)) : result;
}

/// As TOML that reads back to the same bits. Bundles are written out whole, not as changes to a preset.
[[nodiscard]] inline std::string write_tuning(const Tuning& tuning) {
    std::string text = "version = " + std::to_string(detail::tuning_version) + "\n";
    if (tuning.settings != Settings{}) { text += detail::toml_table("settings", tuning.settings); }
    for (const auto& [name, bundle] : tuning.bundles) {
        text += detail::toml_table("bundles." + detail::toml_key(name), bundle);
    }
    for (const auto& [name, tiers] : tuning.tiers) {
        text += detail::toml_table("tiers." + detail::toml_key(name), tiers);
    }
    return text;
}

/// A refusal leaves the file as it was. It refuses values that would not read back, and by default
/// a file whose comments would be lost.
inline TuningResult save_tuning(const Tuning& tuning, const std::filesystem::path& path,
                                Comments comments = Comments::refuse) {
    const std::string text = write_tuning(tuning);
    Tuning again;
    if (TuningResult result = read_tuning(again, text, detail::name_of(path) + " (not saved)"); !result) {
        return result;
    }
    if (std::error_code error; std::filesystem::exists(path, error)) {
        std::string old_bytes;
        if (TuningResult result = detail::read_file(path, old_bytes); !result) { return result; }
        std::u32string old_text = detail::decoded(old_bytes);
        if (comments == Comments::refuse && detail::survey(old_text).has_comments) {
            return {
                detail::refused(detail::name_of(path), "the file was not saved, because its comments would be dropped")
                    .errors,
                true};
        }
    }
    return detail::replace_file(path, text);
}

}  // namespace thwack
