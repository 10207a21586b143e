// A seeded run through the whole C API, in C99. c_scenario_test.cpp plays the same through the C++ API. It calls no
// library function, so it also runs on bare WebAssembly.

#ifndef THWACK_TESTS_C_SCENARIO_H
#define THWACK_TESTS_C_SCENARIO_H

// NOLINTBEGIN(modernize-*): this is C.

#include <thwack/thwack.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct CScenario {
    ThwackState feel;
    ThwackState snapshot;
    ThwackViewPresenter shown;
    ThwackCuePresenter cues;
    ThwackRumblePresenter motors;
    ThwackBundle bundles[4];
    ThwackCurve curve;
    ThwackSpring spring;
    ThwackPlaying playing;
    uint64_t dice;
    uint64_t seen;         ///< A hash of every number that a call has given.
    ThwackResult refusal;  ///< The first.
} CScenario;

void c_scenario_start(CScenario* run, uint64_t seed);
/// One step and one drawn frame.
void c_scenario_frame(CScenario* run, int frame);

#ifdef __cplusplus
}
#endif

// NOLINTEND(modernize-*)

#endif
