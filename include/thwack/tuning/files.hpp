#pragma once

// A tuning to and from a file.

#include <filesystem>
#include <fstream>

#include "document.hpp"

namespace thwack {
namespace detail {

inline std::string name_of(const std::filesystem::path& path) {
    const std::u8string name = path.u8string();
    return {name.begin(), name.end()};
}

inline std::string full_name_of(const std::filesystem::path& path) {
    std::error_code ignored;
    return name_of(std::filesystem::weakly_canonical(std::filesystem::absolute(path, ignored), ignored));
}

/// At most one byte more than the limit.
inline TuningResult read_file(const std::filesystem::path& path, std::string& bytes) {
    std::error_code error;
    if (!std::filesystem::is_regular_file(path, error)) {
        if (std::filesystem::exists(path, error)) { return refused(name_of(path), "this is not a plain file"); }
        return refused(name_of(path), std::filesystem::is_symlink(path, error) ? "this is a link to no file"
                                                                               : "there is no such file");
    }
    std::ifstream file{path, std::ios::binary};
    bytes.resize(tuning_size_limit + 1);
    file.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    bytes.resize(static_cast<std::size_t>(file.gcount()));
    return !file.is_open() || file.bad() ? refused(name_of(path), "the file cannot be read") : TuningResult{};
}

/// Adds to `ours` all that a file holds which `ours` has not read. It refuses if one of the two would be lost.
inline TuningResult keep_unread(Tuning& ours, std::string_view bytes, const std::filesystem::path& path) {
    const std::string file = name_of(path);
    Tuning theirs;
    if (TuningResult result = read_document(own_of(ours), theirs, bytes, file); !result) {
        result.errors.insert(
            result.errors.begin(),
            {file, 0, "", "the file was not saved, because it has mistakes and what it holds would be lost"});
        return result;
    }
    const auto& seen = ours.wording.seen;
    const std::string full_name = full_name_of(path);
    const bool is_last_read = !seen.contains(full_name) && seen.contains("") && *seen.at("") == theirs;
    const auto known = seen.find(is_last_read ? "" : full_name);
    const Tuning before = known != seen.end() ? *known->second : own_of(ours);
    // An editor that writes in place empties the file first, which takes nothing out of it.
    if (bytes.empty()) { return {}; }
    if (theirs == before) {
        ours.wording.presets = merge_presets(before, ours, theirs);
        return {};
    }

    const std::string clash = first_clash(before, ours, theirs);
    if (!clash.empty()) {
        return {{{file, 0, clash,
                  "the file was not saved, because someone else has changed this too: load the file again"}}};
    }
    theirs.wording.own = ours.wording.own;
    ours.wording.hidden.clear();
    ours = merge_tuning(before, ours, theirs);
    return {};
}

}  // namespace detail

/// Writes a file by way of a temporary one beside it, so that the old one is whole until the new one is. It keeps the
/// file's permissions, and writes through a link, a pipe or a device.
inline TuningResult replace_file(const std::filesystem::path& path, std::string_view bytes) {
    namespace fs = std::filesystem;
    const auto not_saved = [&path](const std::string& cause) {
        return detail::refused(detail::name_of(path), "the file was not saved: " + cause);
    };
    const auto write_to = [bytes](const fs::path& place) {
        std::ofstream file{place, std::ios::binary};
        file << bytes;
        file.close();
        return file.good();
    };
    std::error_code error;
    const bool exists = fs::exists(path, error);
    if (exists ? fs::is_other(path, error) : fs::is_symlink(path, error)) {  // There is nothing to keep whole.
        return write_to(path) ? TuningResult{} : not_saved("it takes no writes");
    }
    const fs::path target = exists ? fs::canonical(path, error) : path;
    fs::path draft = target;
    do { draft += ".tmp"; } while (fs::exists(fs::symlink_status(draft, error)));
    const bool is_written = write_to(draft);
    if (is_written) {
        if (exists) { fs::permissions(draft, fs::status(target, error).permissions(), error); }
        fs::rename(draft, target, error);
        if (!error) { return {}; }
    }
    const std::string cause = is_written ? error.message() : "its folder is missing, full or not writable";
    fs::remove(draft, error);
    return not_saved(cause);
}

/// Reads a tuning file, as `read_tuning` does. A refusal lists its mistakes, and leaves `tuning` as it was.
inline TuningResult load_tuning(Tuning& tuning, const std::filesystem::path& path) {
    detail::begin_reading(tuning);
    std::string bytes;
    TuningResult result = detail::read_file(path, bytes);
    if (result) { result = read_tuning(tuning, bytes, detail::name_of(path)); }
    if (result) { tuning.wording.seen[detail::full_name_of(path)] = tuning.wording.seen.at(""); }
    return result;
}

/// Changes only the text of the values that differ, so comments, order and units stay. So does whatever the file holds
/// that `tuning` has not read. It refuses a file that has mistakes or another change to the same field, and values that
/// would not read back. A refusal leaves the file as it was.
///
/// - A changed value keeps its unit. A spring keeps its terms if they can give the same bits, and otherwise gets
///   `frequency` and `damping`. Line endings and the encoding stay.
/// - A value that the file lacks gets a line beside its neighbours, and a new entry gets a table at the end.
/// - A channel or a list that was turned off becomes `false`, or loses its lines. Their comments stay.
/// - A renamed entry gets its new name wherever the old one stood.
/// - An erased entry loses its lines and the comments on them, even if it is one of the game's own. If someone else has
///   changed it since, it stays.
/// - A tier or a beat is saved with the values that `tuning` has for it. Assigning to the bundle that it starts from
///   does not change those, though an edit in the inspector does.
/// - A file of version 1 becomes version 2 only for a value that version 1 cannot hold.
///
/// It writes through `replace_file`, and refuses a path that is not a plain file.
inline TuningResult save_tuning(const Tuning& tuning, const std::filesystem::path& path) {
    using namespace detail;
    const std::string file = name_of(path);
    Tuning whole = tuning;
    std::string old_bytes;
    if (std::error_code error; std::filesystem::exists(std::filesystem::symlink_status(path, error))) {
        if (TuningResult result = read_file(path, old_bytes); !result) { return result; }
        if (TuningResult result = keep_unread(whole, old_bytes, path); !result) { return result; }
    }
    restore_own(whole);
    std::string text = old_bytes.empty() ? write_tuning(whole) : old_bytes;
    if (!old_bytes.empty()) { rewrite(text, whole); }
    Tuning again;
    if (TuningResult result = read_document(own_of(whole), again, text, file + " (not saved)"); !result) {
        return result;
    }
    if (again != whole) {
        return refused(file,
                       "the file was not saved, because it would read back as other values: every name must be UTF-8");
    }
    TuningResult result = text == old_bytes ? TuningResult{} : replace_file(path, text);
    if (result) {
        Tuning saved = tuning;
        restore_own(saved);
        tuning.wording.seen[full_name_of(path)] = snapshot_of(saved);
        tuning.wording.hidden.clear();
    }
    return result;
}

}  // namespace thwack
