#include "tuning_file.hpp"

#include <stdexcept>
#include <thwack/interop/toml.hpp>
#include <utility>

TuningFile::TuningFile(std::string path, const tw::Settings& own, const tw::Capacity& room)
    : path_{std::move(path)}, own_{own}, room_{room}, tuning_{tuning_from_text("", path_, own)} {
    poll();
}

TuningFile::Stamp TuningFile::stamp() const {
    std::error_code missing;
    return {std::filesystem::last_write_time(path_, missing), std::filesystem::file_size(path_, missing)};
}

std::optional<tw::Tuning> TuningFile::poll() {
    if (path_.empty()) { return {}; }
    const Stamp now = stamp();
    // An editor that writes in place empties the file first. That moment is no edit.
    if (now == seen_ || (seen_ && now.second == 0)) { return {}; }
    seen_ = now;
    tw::Tuning loaded{own_};
    errors_ = tw::load_tuning(loaded, path_).message();
    // A file may ask for more cameras than the state has room for.
    if (const tw::Result fits = validate(loaded.settings, room_); !fits) { errors_ = path_ + ": " + fits.message(); }
    if (!errors_.empty()) { return {}; }
    return std::exchange(tuning_, std::move(loaded));
}

tw::TuningResult TuningFile::save(const tw::Tuning& tuning, tw::Comments comments) {
    tw::TuningResult result = tw::save_tuning(tuning, path_, comments);
    if (result) { poll(); }
    return result;
}

void TuningFile::require_good() const {
    if (!errors_.empty()) { throw std::runtime_error{errors_}; }
}

std::string tuning_to_text(const tw::Tuning& tuning) { return tw::write_tuning(tuning); }

tw::Tuning tuning_from_text(std::string_view text, std::string_view name, const tw::Settings& own) {
    tw::Tuning tuning{own};
    if (const tw::TuningResult result = tw::read_tuning(tuning, text, name); !result) {
        throw std::runtime_error{result.message()};
    }
    return tuning;
}
