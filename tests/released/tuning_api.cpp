// The tuning API, used as a program written against version 1.0 would use it.
// Add to this file. Never change or remove a line of it: that would be a break.

#include <thwack/interop/toml.hpp>
#include <thwack/tuning/tuning.hpp>

namespace tw = thwack;
using namespace tw::literals;

static_assert(tw::tuning_size_limit >= 1048576 && tw::tuning_depth_limit >= 16 && tw::tuning_entry_limit >= 1000);

namespace {

bool errors() {
    const tw::TuningResult result{.errors = {tw::TuningError{.file = "f", .line = 2, .field = "x", .message = "m"}}};
    const std::vector<tw::TuningError>& all = result.errors;
    return !result && all[0].text() == "f:2: x: m" && result.message() == "f:2: x: m";
}

bool text() {
    tw::Tuning tuning{.settings = {}, .bundles = {}, .tiers = {}};
    if (!tw::read_tuning(tuning, "[bundles.a-b]\nshake.amplitude = 2\n[tiers.t]\nlow = 'a_b'", "name")) {
        return false;
    }
    const std::map<std::string, tw::Bundle>& bundles = tuning.bundles;
    const std::map<std::string, tw::Tiers>& tiers = tuning.tiers;
    const tw::Bundle* bundle = tuning.find_bundle("A_B");
    const std::string written = tw::write_tuning(tuning);
    tw::Tuning again;
    return bundle == &bundles.at("a-b") && bundle->shake.amplitude == 2_fx &&
           tuning.find_tiers("t") == &tiers.at("t") && tuning.find_bundle("c") == nullptr &&
           tw::read_tuning(again, written) && again == tuning;
}

/// Since version 2.0.
bool sequences() {
    tw::Tuning tuning{.sequences = {}};
    const std::map<std::string, tw::Sequence>& all = tuning.sequences;
    return tw::read_tuning(tuning, "[[sequences.s.beats]]\nbundle = 'jump'") &&
           tuning.find_sequence("S") == &all.at("s") && !tw::write_cpp("s", all.at("s")).empty();
}

bool files(const std::filesystem::path& path) {
    std::ofstream{path} << "# Mine.\n";
    const tw::Tuning tuning{.settings = {.seed = 5}};
    tw::Tuning loaded;
    return tw::save_tuning(tuning, path) && tw::load_tuning(loaded, path) && loaded == tuning &&
           !tw::load_tuning(loaded, "");
}

/// A program may walk any options with a visitor of two arguments.
bool field_lists() {
    int fields = 0;
    tw::Shake shake;
    tw::Bundle::fields([&fields](const char* /*name*/, auto /*member*/) { ++fields; });
    tw::Shake::fields([&shake]<class T>(std::string_view name, T tw::Shake::* member) {
        if constexpr (std::same_as<T, tw::Fix>) { shake.*member = name == "amplitude" ? 3_fx : shake.*member; }
    });
    return fields >= 36 && shake == tw::Shake{.amplitude = 3_fx};
}

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape): an exception fails the test.
    if (!sequences()) { return 1; }
    return errors() && text() && files("released-tuning.toml") && field_lists() ? 0 : 1;
}
