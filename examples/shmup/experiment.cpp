#include <fmt/format.h>

#include <cmath>
#include <memory>

#include "game.hpp"

namespace shmup {
namespace {

constexpr int longest_flight = 10 * 60 * 60;

struct Flight {
    double seconds = 0;
    double risk = 0;  ///< The mean.
};

Flight fly(std::uint64_t route, const Rules& rules) {
    const auto game = std::make_unique<Game>(route);
    double risk = 0;
    int ticks = 0;
    for (; game->lives > 0 && ticks < longest_flight; ++ticks) {
        game->step(pilot(*game, route), rules);
        risk += game->feel.risk(0).to_double();
    }
    return {ticks / 60.0, risk / ticks};
}

}  // namespace

std::string risk_experiment(int routes) {
    constexpr const char* names[] = {"leaves RISK alone", "refreshes its timer", "also raises it"};
    std::string table = fmt::format(
        "{} scripted routes, each until three lives are lost or 600 s have passed\n{:<22}{:>12}{:>26}{:>11}{:>9}\n",
        routes, "a near miss", "survival", "change (standard error)", "mean RISK", "capped");
    std::vector<Flight> uncoupled;
    for (const Coupling coupling : {Coupling::none, Coupling::refreshes, Coupling::raises}) {
        Rules rules;
        rules.coupling = coupling;
        rules.has_bosses = false;
        Flight mean;
        double change = 0;
        double change_squared = 0;
        int capped = 0;
        for (std::size_t route = 0; route < static_cast<std::size_t>(routes); ++route) {
            const Flight flight = fly(route + 1, rules);
            if (coupling == Coupling::none) { uncoupled.push_back(flight); }
            const double difference = flight.seconds - uncoupled[route].seconds;
            mean = {mean.seconds + flight.seconds / routes, mean.risk + flight.risk / routes};
            change += difference / routes;
            change_squared += difference * difference / routes;
            capped += flight.seconds * 60 >= longest_flight ? 1 : 0;
        }
        const double standard_error = std::sqrt(std::max(change_squared - change * change, 0.0) / (routes - 1));
        table +=
            fmt::format("{:<22}{:>10.1f} s{:>26}{:>11.2f}{:>9}\n", names[static_cast<int>(coupling)], mean.seconds,
                        coupling == Coupling::none ? "" : fmt::format("{:+.1f} s ({:.1f})", change, standard_error),
                        mean.risk, capped);
    }
    return table;
}

}  // namespace shmup
