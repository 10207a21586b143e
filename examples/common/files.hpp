#pragma once

// Writing the files that the user names, and no others. Each function throws the cause.

#include <initializer_list>
#include <string>
#include <string_view>

/// As `thwack::replace_file` does.
void write_file(const std::string& path, std::string_view bytes);

/// Finds out, before the work is done, that `write_file` would fail. It leaves nothing behind.
void require_writable(const std::string& path);

/// Whether writing there would replace anything.
bool has_contents(const std::string& path);

/// As `write_file`, but it replaces only another PNG.
void write_png(const std::string& path, std::string_view bytes);

/// The first of "STEM.EXT", "STEM-2.EXT" and so on that is no file, and none of those that are yet to be written.
std::string unused_name(std::string_view stem, std::string_view extension, std::initializer_list<std::string> coming);

struct NamedFile {
    const char* flag;
    std::string_view path;  ///< Empty if the flag was not given.
};

/// Refuses two flags that name one file, and one that names a frame in the folder of `--frames`.
void require_apart(std::initializer_list<NamedFile> files, std::string_view frames_folder = "");
