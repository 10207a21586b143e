// Runs each row beside its baseline, in turns and in random order, and prints the ratio of their
// best times: whatever else the machine does can only add to a time.

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <map>

#include "rows.hpp"

namespace {

class Collector : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context& /*context*/) override { return true; }
    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.run_type != Run::RT_Iteration) { continue; }
            double& time = best.try_emplace(run.run_name.function_name, run.GetAdjustedRealTime()).first->second;
            time = std::min(time, run.GetAdjustedRealTime());
        }
    }

    std::map<std::string, double> best;
};

Work running(const std::string& command) {
    return [command] {
        // NOLINTNEXTLINE(bugprone-command-processor): it times the compiler, on commands of its own.
        if (std::system(command.c_str()) != 0) { std::abort(); }
    };
}

Work including(const std::string& header) {
    return running(fmt::format("echo '#include <{}>' | " THWACK_COMPILE " -c -o /dev/null -x c++ -", header));
}

/// The command that compiles a source, given from this folder.
std::string compiling(const char* source, const char* flags) {
    return fmt::format(THWACK_COMPILE " {} -c '" THWACK_BENCH_DIR "/{}' -o '" THWACK_ONE_FILE_OBJECT "'", flags,
                       source);
}

std::string one_file(const char* flags) { return compiling("one_file.cpp", flags); }

std::string readable(double nanoseconds) {
    if (nanoseconds >= 1e6) { return fmt::format("{:.1f} ms", nanoseconds / 1e6); }
    return nanoseconds >= 1e3 ? fmt::format("{:.1f} us", nanoseconds / 1e3) : fmt::format("{:.1f} ns", nanoseconds);
}

void enter(const std::string& name, Work& work) {
    const auto loop = [&work](benchmark::State& state) {
        while (state.KeepRunning()) { work(); }
    };
    benchmark::RegisterBenchmark(name.c_str(), loop)->Repetitions(21)->MinTime(0.02)->UseRealTime();
}

}  // namespace

int main(int argc, char** argv) {
    std::string interleave = "--benchmark_enable_random_interleaving=true";
    std::vector<char*> arguments{argv, argv + argc};
    arguments.push_back(interleave.data());
    argc = static_cast<int>(arguments.size());
    benchmark::Initialize(&argc, arguments.data());
    if (benchmark::ReportUnrecognizedArguments(argc, arguments.data())) { return 2; }

    Rows rows;
    add_math_rows(rows);
    add_state_rows(rows);
    add_near_miss_rows(rows);
    add_view_rows(rows);
    add_crowd_rows(rows);
    add_growth_rows(rows);
    add_c_rows(rows);
    const Work chrono = including("chrono");
    rows.push_back({"including thwack.hpp", "including `<chrono>`", 1, including("thwack/thwack.hpp"), chrono});
    rows.push_back({"compiling a file that plays and draws", "including `<chrono>`", 1, running(one_file("")), chrono});
    rows.push_back({"compiling it with THWACK_COMPILED", "including `<chrono>`", 1,
                    running(one_file("-DTHWACK_COMPILED")), chrono});
    rows.push_back({"compiling an online game's file with THWACK_COMPILED", "including `<chrono>`", 1,
                    running(compiling("online_file.cpp", "-DTHWACK_COMPILED")), chrono});
    const auto key = [](const Row& row, const char* side) { return row.name + " / " + row.baseline_name + side; };
    for (Row& row : rows) {
        enter(key(row, " / ours"), row.work);
        enter(key(row, " / theirs"), row.baseline);
    }
    Collector collector;
    benchmark::RunSpecifiedBenchmarks(&collector);

    fmt::print("| work | baseline | time | baseline's | ratio |\n|---|---|---|---|---|\n");
    for (const Row& row : rows) {
        const double ours = collector.best[key(row, " / ours")] / row.items;
        const double theirs = collector.best[key(row, " / theirs")] / row.items;
        if (ours == 0 || theirs == 0) { continue; }
        fmt::print("| {} | {} | {} | {} | {:.2f} |\n", row.name, row.baseline_name, readable(ours), readable(theirs),
                   ours / theirs);
    }
    fmt::print("\nA default State is {} bytes. The file that plays and draws, header-only and compiled:\n\n",
               sizeof(State));
    std::fflush(stdout);
    for (const char* flags : {"", "-DTHWACK_COMPILED"}) {
        running(one_file(flags) + " && size '" THWACK_ONE_FILE_OBJECT "' | cut -f 1-3 | sed 's/^/    /'")();
    }
}
