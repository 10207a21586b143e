#pragma once

#include <benchmark/benchmark.h>

#include <functional>
#include <memory>
#include <string>
#include <thwack/thwack.hpp>
#include <vector>

using namespace thwack;

using Work = std::function<void()>;

struct Row {
    std::string name;
    std::string baseline_name;
    double items;  ///< In one call of the work, for the time of each.
    Work work;
    Work baseline;
};

using Rows = std::vector<Row>;

void add_math_rows(Rows& rows);
void add_state_rows(Rows& rows);
void add_view_rows(Rows& rows);
void add_crowd_rows(Rows& rows);
void add_growth_rows(Rows& rows);
void add_near_miss_rows(Rows& rows);
void add_c_rows(Rows& rows);

/// One busy frame from a source that is built with -O0: header-only, and with a compiled core that is optimised.
Work debug_frame();
Work debug_frame_on_core();

inline void read_actors(const View& view) {
    view.actors([](Id /*id*/, const ActorView& actor) { benchmark::DoNotOptimize(actor); });
}

/// The work of `function` on every input, with each result stored.
template <class Input>
Work over(std::vector<Input> inputs, const auto& function) {
    std::vector<decltype(function(inputs[0]))> results(inputs.size());
    return [inputs = std::move(inputs), results, function = function]() mutable {
        auto* out = results.data();
        for (const Input& input : inputs) { *out++ = function(input); }
        benchmark::DoNotOptimize(results.data());
        benchmark::ClobberMemory();
    };
}

template <class Input>
auto converted(const std::vector<Input>& inputs, auto convert) {
    std::vector<decltype(convert(inputs[0]))> outputs;
    outputs.reserve(inputs.size());
    for (const Input& input : inputs) { outputs.push_back(convert(input)); }
    return outputs;
}

inline std::vector<Fix> random_fixes(Fix low, Fix high, std::uint64_t seed = 1) {
    Rng rng{seed};
    std::vector<Fix> values(4096);
    for (Fix& value : values) { value = rng.between(low, high); }
    return values;
}

inline std::vector<float> floats_of(const std::vector<Fix>& values) {
    return converted(values, [](Fix value) { return value.to_float(); });
}
