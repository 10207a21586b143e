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

/// The first entry that differs between two tunings that have the same names, as a file spells it.
inline std::string first_difference(const Tuning& one, const Tuning& other) {
    for (const auto& [name, bundle] : one.bundles) {
        if (const Bundle* twin = other.find_bundle(name); twin == nullptr || *twin != bundle) {
            return "bundles." + shown(name, false);
        }
    }
    for (const auto& [name, tiers] : one.tiers) {
        if (const Tiers* twin = other.find_tiers(name); twin == nullptr || *twin != tiers) {
            return "tiers." + shown(name, false);
        }
    }
    return one.settings != other.settings ? "settings" : "";
}

/// Adds to `ours` all that a file holds which `ours` has not read. It refuses if one of the two would be lost.
inline TuningResult keep_unread(Tuning& ours, std::string_view bytes, const std::filesystem::path& path) {
    const std::string file = name_of(path);
    Tuning theirs;
    if (TuningResult result = read_document(ours.wording.base, theirs, bytes, file); !result) {
        result.errors.insert(
            result.errors.begin(),
            {file, 0, "", "the file was not saved, because it has mistakes and what it holds would be lost"});
        return result;
    }
    Tuning before{ours.wording.base};
    for (const auto& [name, seen] : ours.wording.seen) {
        if (name == full_name_of(path) || (name.empty() && *seen == theirs)) { before = *seen; }
    }
    if (theirs == before) { return {}; }

    Tuning merged = merge_tuning(before, ours, theirs);
    if (const std::string clash = first_difference(merged, merge_tuning(before, theirs, ours)); !clash.empty()) {
        return {
            {{file, 0, clash,
              "the file was not saved, because it has other values for this that were never loaded: load it first"}}};
    }
    ours = std::move(merged);
    return {};
}

}  // namespace detail

/// Reads a tuning file, as `read_tuning` does. A refusal lists its mistakes, and leaves `tuning` as it was.
inline TuningResult load_tuning(Tuning& tuning, const std::filesystem::path& path) {
    detail::begin_reading(tuning);
    std::string bytes;
    TuningResult result = detail::read_file(path, bytes);
    if (result) { result = read_tuning(tuning, bytes, detail::name_of(path)); }
    if (result) { tuning.wording.seen[detail::full_name_of(path)] = tuning.wording.seen[""]; }
    return result;
}

/// Whatever the file holds that `tuning` has not read stays in it. A refusal leaves the file as it was. It refuses a
/// file that has mistakes or another change to the same field, values that would not read back, and by default a file
/// whose comments would be lost.
inline TuningResult save_tuning(const Tuning& tuning, const std::filesystem::path& path,
                                Comments comments = Comments::refuse) {
    using namespace detail;
    const std::string file = name_of(path);
    Tuning whole = tuning;
    std::string old_bytes;
    if (std::error_code error; std::filesystem::exists(std::filesystem::symlink_status(path, error))) {
        if (TuningResult result = read_file(path, old_bytes); !result) { return result; }
        if (TuningResult result = keep_unread(whole, old_bytes, path); !result) { return result; }
    }
    const std::string text = write_tuning(whole);
    Tuning again;
    if (TuningResult result = read_document(whole.wording.base, again, text, file + " (not saved)"); !result) {
        return result;
    }
    if (again != whole) {
        return refused(file,
                       "the file was not saved, because it would read back as other values: every name must be UTF-8");
    }
    if (comments == Comments::refuse && tidied(decoded(old_bytes)).has_comments) {
        return {refused(file, "the file was not saved, because its comments would be dropped").errors, true};
    }
    TuningResult result = replace_file(path, text);
    if (result) {
        tuning.wording.seen[full_name_of(path)] =
            std::make_shared<const Tuning>(Tuning{tuning.settings, tuning.bundles, tuning.tiers});
    }
    return result;
}

}  // namespace thwack
