#include "files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <map>
#include <stdexcept>
#include <thwack/interop/toml.hpp>

namespace {

namespace fs = std::filesystem;

[[noreturn]] void not_saved(const std::string& path, std::string_view cause) {
    throw std::runtime_error{fmt::format("{}: the file was not saved: {}", path, cause)};
}

/// The place that a write would reach, even through a link to a file that is not there yet.
fs::path target_of(const std::string& named) {
    constexpr int most_links = 40;
    fs::path path = fs::absolute(named);
    std::error_code error;
    for (int links = 0; fs::is_symlink(path, error) && !fs::exists(path, error); ++links) {
        if (links == most_links) { not_saved(named, "its links go round in a circle"); }
        path = path.parent_path() / fs::read_symlink(path);
    }
    const fs::path plain = fs::weakly_canonical(path, error);
    return error ? path : plain;
}

bool is_stream(const fs::path& path) {
    std::error_code ignored;
    return fs::is_other(path, ignored);
}

bool is_frame_name(const fs::path& path) {
    return path.extension() == ".png" && path.stem().string().find_first_not_of("0123456789") == std::string::npos;
}

}  // namespace

void write_file(const std::string& path, std::string_view bytes) {
    if (const thwack::TuningResult result = thwack::replace_file(path, bytes); !result) {
        throw std::runtime_error{result.message()};
    }
}

void require_writable(const std::string& path) {
    if (is_stream(path)) { return; }
    const fs::path target = target_of(path);
    std::error_code ignored;
    if (fs::is_directory(target, ignored)) { not_saved(path, "it is a folder"); }
    const std::string trial = unused_name(target.string(), ".tmp", {});
    if (!std::ofstream{trial}) { not_saved(path, "its folder is missing, full or not writable"); }
    fs::remove(trial);
}

bool has_contents(const std::string& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored) && !fs::is_empty(path, ignored);
}

void write_png(const std::string& path, std::string_view bytes) {
    if (has_contents(path)) {
        std::string signature(8, '\0');
        std::ifstream{path, std::ios::binary}.read(signature.data(), std::ssize(signature));
        if (!bytes.starts_with(signature)) { not_saved(path, "it would replace a file that is no PNG"); }
    }
    write_file(path, bytes);
}

std::string unused_name(std::string_view stem, std::string_view extension, std::initializer_list<std::string> coming) {
    std::string name = fmt::format("{}{}", stem, extension);
    const auto is_the_same = [&name](const std::string& other) {
        return !other.empty() && target_of(other) == target_of(name);
    };
    for (int number = 2; fs::exists(fs::symlink_status(name)) || std::ranges::any_of(coming, is_the_same); ++number) {
        name = fmt::format("{}-{}{}", stem, number, extension);
    }
    return name;
}

void require_apart(std::initializer_list<NamedFile> files, std::string_view frames_folder) {
    std::map<fs::path, const char*> flags;
    std::error_code ignored;
    for (const NamedFile& file : files) {
        if (file.path.empty() || is_stream(file.path)) { continue; }
        const fs::path target = target_of(std::string{file.path});
        const bool is_frame = !frames_folder.empty() && is_frame_name(target) &&
                              target.parent_path() / "" == target_of(std::string{frames_folder}) / "";
        const char* other = is_frame ? "--frames" : nullptr;
        for (const auto& [earlier, flag] : flags) {
            if (earlier == target || fs::equivalent(earlier, target, ignored)) { other = flag; }
        }
        if (other != nullptr) {
            throw std::runtime_error{
                fmt::format("{} and {} both name {}: one would replace the other", other, file.flag, file.path)};
        }
        flags.emplace(target, file.flag);
    }
}
