#pragma once

#include <filesystem>
#include <optional>
#include <thwack/tuning/tuning.hpp>

#include "names.hpp"

/// A tuning file that is read again when it changes. A broken one leaves the last good values.
class TuningFile {
public:
    /// An empty path is no file. A setting that the file does not name is the game's `own`. Its settings must suit
    /// a state of this capacity.
    explicit TuningFile(std::string path, const tw::Settings& own = {}, const tw::Capacity& room = {});

    /// When there are new values, it returns those that they replaced.
    std::optional<tw::Tuning> poll();
    tw::TuningResult save(const tw::Tuning& tuning, tw::Comments comments);
    /// Throws the file's errors, if it has any.
    void require_good() const;

    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] const tw::Tuning& tuning() const { return tuning_; }
    /// Empty while the file is good.
    [[nodiscard]] const std::string& errors() const { return errors_; }

private:
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;
    [[nodiscard]] Stamp stamp() const;

    std::string path_;
    tw::Settings own_;
    tw::Capacity room_;
    std::optional<Stamp> seen_;
    tw::Tuning tuning_;
    std::string errors_;
};

// These keep toml++, which is slow to compile, in one source file.
std::string tuning_to_text(const tw::Tuning& tuning);
/// Throws the errors.
tw::Tuning tuning_from_text(std::string_view text, std::string_view name, const tw::Settings& own);

/// Replaces `bundle` if the tuning has one of this name.
inline void tune(tw::Bundle& bundle, const tw::Tuning& tuning, std::string_view name) {
    if (const tw::Bundle* found = tuning.find_bundle(name)) { bundle = *found; }
}
