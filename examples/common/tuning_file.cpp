#include "tuning_file.hpp"

#include <cstdio>
#include <stdexcept>

TuningFile::TuningFile(std::string path, const tw::Tuning& own, const tw::Capacity& room)
    : watcher_{std::move(path), own, room} {
    poll();  // The examples take the first values from `tuning`.
}

std::optional<tw::Tuning> TuningFile::poll() {
    std::optional<tw::Tuning> before = watcher_.poll();
    if (before) { std::fputs(watcher_.result().report().c_str(), stderr); }
    return before;
}

tw::TuningResult TuningFile::save(const tw::Tuning& tuning) {
    tw::TuningResult result = tw::save_tuning(tuning, watcher_.path());
    if (result) { poll(); }
    return result;
}

void TuningFile::require_good() const {
    if (!watcher_.result()) { throw std::runtime_error{errors()}; }
}

std::string tuning_to_text(const tw::Tuning& tuning) { return tw::write_tuning(tuning); }

tw::Tuning tuning_from_text(std::string_view text, std::string_view name, const tw::Settings& own) {
    tw::Tuning tuning{own};
    if (const tw::TuningResult result = tw::read_tuning(tuning, text, name); !result) {
        throw std::runtime_error{result.message()};
    }
    return tuning;
}
