// Runs the scenario, writes its save to the first argument, and loads the saves named by the rest.
// It uses stdio because fmt is not packaged for the cross-compilers.

#include <cinttypes>
#include <cstdio>

#include "scenario.hpp"

using namespace thwack;

// In two parts, since a compiler allows each constant only so many steps.
constexpr scenario::Run ran = scenario::run_for(scenario::short_run);
static_assert(scenario::hashes_of(ran) == scenario::pinned_short);

namespace {

bool loads_as(const char* path, const State& expected) {
    std::byte bytes[State::max_save_size];
    std::FILE* file = std::fopen(path, "rb");
    if (file == nullptr) { return false; }
    const std::size_t size = std::fread(bytes, 1, sizeof(bytes), file);
    State loaded;
    return std::fclose(file) == 0 && load(loaded, {bytes, size}) && loaded == expected;
}

bool write(const char* path, std::span<const std::byte> bytes) {
    std::FILE* file = std::fopen(path, "wb");
    if (file == nullptr) { return false; }
    const bool whole = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
    return std::fclose(file) == 0 && whole;
}

}  // namespace

int main(int argc, char** argv) {
    std::byte buffer[State::max_save_size];
    scenario::Run run;
    const scenario::Hashes hashes = run.play(scenario::long_run, buffer);
    std::printf("%016" PRIx64 " %016" PRIx64 " %016" PRIx64 "\n", hashes.state, hashes.saved, hashes.viewed);
    bool good = hashes == scenario::pinned_long && (argc < 2 || write(argv[1], save(run.feel, buffer)));
    for (int i = 2; i < argc; ++i) {
        if (!loads_as(argv[i], run.feel)) {
            std::printf("%s does not load as the same state\n", argv[i]);
            good = false;
        }
    }
    return good ? 0 : 1;
}
