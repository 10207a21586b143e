#pragma once

// Reads a tuning file again when it changes.

#include <utility>

#include "files.hpp"

namespace thwack {

/// A tuning file that is read again when it changes. A broken or a missing one leaves the last good values.
/// So does one that becomes empty, which is taken to be half written.
class TuningWatcher {
public:
    /// Reads the file, unless the path is empty, and lays it over the game's `own` values. Its settings must suit a
    /// state of this capacity.
    template <std::same_as<Tuning> Own>
    TuningWatcher(std::filesystem::path file, Own own, const Capacity& room = {})
        : path_{std::move(file)}, own_{std::move(own)}, room_{room} {
        detail::begin_reading(own_);
        tuning_ = own_;
        unreported_ = poll();
    }
    /// For a game that gives only its `own` settings.
    explicit TuningWatcher(std::filesystem::path file, const Settings& own = {}, const Capacity& room = {})
        : TuningWatcher{std::move(file), Tuning{own}, room} {}

    /// Looks at the file's time and size, as often as once a frame. When it has new values, it returns those that they
    /// replaced, which are the `before` of `merge_tuning`. If the file was good at the start, the first call
    /// returns the game's own.
    std::optional<Tuning> poll() {
        if (path_.empty() || unreported_) { return std::exchange(unreported_, std::nullopt); }
        std::error_code missing;
        const Stamp now{std::filesystem::last_write_time(path_, missing), std::filesystem::file_size(path_, missing)};
        // An editor that writes in place empties the file first. That moment is no edit.
        if (now == seen_ || (seen_ && now.second == 0)) { return {}; }
        seen_ = now;
        Tuning loaded = own_;
        result_ = load_tuning(loaded, path_);
        if (const Result fits = validate(loaded.settings, room_); !fits) {
            result_ = detail::refused(detail::name_of(path_), fits.message());
        }
        if (!result_) { return {}; }
        return std::exchange(tuning_, std::move(loaded));
    }

    /// As it was given.
    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    /// The last good values.
    [[nodiscard]] const Tuning& tuning() const { return tuning_; }
    /// Of the last read. It is true while the file is good, and may have warnings then.
    [[nodiscard]] const TuningResult& result() const { return result_; }

private:
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

    std::filesystem::path path_;
    Tuning own_;
    Capacity room_;
    std::optional<Stamp> seen_;
    Tuning tuning_;
    std::optional<Tuning> unreported_;
    TuningResult result_;
};

}  // namespace thwack
