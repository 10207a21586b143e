// The C API's scenario, for a platform to print or, on bare WebAssembly, to export.

#include "../c/scenario.h"

/// A hash of all that the calls gave, or 0 if one was refused.
uint64_t play_c_scenario(void) {
    static CScenario run;
    c_scenario_start(&run, 1);
    for (int frame = 0; frame < 200; ++frame) { c_scenario_frame(&run, frame); }
    return run.refusal.error == THWACK_OK ? run.seen : 0;
}

#ifndef __wasm__
#include <stdio.h>

int main(void) {
    const uint64_t seen = play_c_scenario();
    printf("%llu\n", (unsigned long long)seen);
    return seen == 0;
}
#endif
