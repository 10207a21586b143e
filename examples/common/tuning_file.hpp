#pragma once

// Tuning files for the examples, which throw their errors. The library's reader and writer are slow to compile, so only
// tuning_file.cpp calls them.

#include <thwack/interop/toml.hpp>

#include "names.hpp"

/// A `tw::TuningWatcher` that prints the warnings of each read.
class TuningFile {
public:
    explicit TuningFile(std::string path, const tw::Tuning& own = {}, const tw::Capacity& room = {});

    /// When there are new values, it returns those that they replaced.
    std::optional<tw::Tuning> poll();
    tw::TuningResult save(const tw::Tuning& tuning);
    /// Throws the file's errors, if it has any.
    void require_good() const;

    [[nodiscard]] std::string path() const { return watcher_.path().string(); }
    [[nodiscard]] const tw::Tuning& tuning() const { return watcher_.tuning(); }
    /// Empty while the file is good.
    [[nodiscard]] std::string errors() const { return watcher_.result().message(); }

private:
    tw::TuningWatcher watcher_;
};

std::string tuning_to_text(const tw::Tuning& tuning);
tw::Tuning tuning_from_text(std::string_view text, std::string_view name, const tw::Settings& own);

/// Replaces `bundle` if the tuning has one of this name.
inline void tune(tw::Bundle& bundle, const tw::Tuning& tuning, std::string_view name) {
    if (const tw::Bundle* found = tuning.find_bundle(name)) { bundle = *found; }
}
