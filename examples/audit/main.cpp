#include <thwack/interop/fmt.hpp>

#include "../common/flags.hpp"
#include "../common/tuning_file.hpp"

namespace {

int report(const std::string& path, const char* kind, const auto& named) {
    int count = 0;
    for (const auto& [name, value] : named) {
        std::string printable = name;
        std::erase_if(printable, [](unsigned char c) { return c < ' '; });
        const tw::Findings findings = tw::audit(value);
        for (const tw::Finding& finding : findings) { fmt::print("{}: {}.{}: {}\n", path, kind, printable, finding); }
        count += findings.count();
    }
    return count;
}

}  // namespace

int main(int argc, char** argv) {
    std::string path;
    bool print = false;
    Flags flags{
        "Audits the bundles, tiers and sequences of a tuning file. Exits with 1 on findings, and 2 on a file with "
        "errors."};
    flags.required_text("FILE", path, "A TOML tuning file");
    flags.flag("--print", print, "First print all the values that the file gives, with those of its presets");
    return flags.run(argc, argv, [&] {
        if (path.empty()) { throw std::runtime_error{"FILE is empty: name a tuning file"}; }
        const TuningFile file{path, {}, {.cameras = 8}};  // It may be any game's.
        file.require_good();
        const tw::Tuning& tuning = file.tuning();
        if (print) {
            fmt::print("{}\n", tuning_to_text({tuning.settings, tuning.bundles, tuning.tiers, tuning.sequences}));
        }
        int count = report(path, "bundles", tuning.bundles);
        count += report(path, "tiers", tuning.tiers);
        count += report(path, "sequences", tuning.sequences);
        fmt::print("bundles: {}, tiers: {}, sequences: {}, findings: {}\n", tuning.bundles.size(), tuning.tiers.size(),
                   tuning.sequences.size(), count);
        return count == 0 ? 0 : 1;
    });
}
