#pragma once

// Lets a run with no window end early and still write what it has. SDL does that for one with a window.

#include <csignal>
#include <initializer_list>

/// The signal that has asked the program to stop, or 0.
inline volatile std::sig_atomic_t interruption = 0;

/// From now on, Ctrl+C and a request to terminate only set `interruption`.
inline void catch_interruptions() {
    for (const int signal : {SIGINT, SIGTERM}) {
        if (std::signal(signal, [](int caught) { interruption = caught; }) == SIG_IGN) { std::signal(signal, SIG_IGN); }
    }
}
