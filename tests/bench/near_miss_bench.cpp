#include <algorithm>
#include <random>

#include "rows.hpp"

namespace {

using Large = BasicState<Capacity{.shots = 20'000}>;

constexpr Ship ship{.from = {270_fx, 700_fx}, .to = {273_fx, 699_fx}};

/// One shot in 200 is in the band, and the rest are elsewhere on a 540 by 960 field.
std::vector<Shot> field_of(int count) {
    Rng rng{3};
    std::vector<Shot> shots;
    while (std::ssize(shots) < count) {
        const Vec2 at{rng.between(0_fx, 540_fx), rng.between(0_fx, 960_fx)};
        const Fix gap = length(at - ship.to);
        if (std::ssize(shots) < count / 200 ? gap > 42_fx && gap < 57_fx : gap > 70_fx) {
            shots.push_back(
                {.from = at - Vec2{rng.between(-3_fx, 3_fx), rng.between(0_fx, 4_fx)}, .to = at, .radius = 3_fx});
        }
    }
    std::shuffle(shots.begin(), shots.end(), std::mt19937{rng.next()});
    for (std::size_t slot = 0; slot < shots.size(); ++slot) { shots[slot].slot = slot; }
    return shots;
}

/// A shot stays in the band for about ten steps. So in each call a tenth of the close shots are new
/// and pay, and the rest have paid already, unless `all_new`.
Work swept(int count, bool all_new = false) {
    std::vector<Shot> shots = field_of(count);
    std::vector<std::size_t> close;
    for (std::size_t i = 0; i < shots.size(); ++i) {
        if (length(shots[i].to - ship.to) < 60_fx) { close.push_back(i); }
    }
    return [feel = std::make_shared<Large>(), shots, close, all_new, next = std::size_t{0}]() mutable {
        for (std::size_t i = 0; i < close.size() / (all_new ? 1 : 10); ++i) {
            ++shots[close[next++ % close.size()]].serial.value;
        }
        feel->tick();
        benchmark::DoNotOptimize(feel->near_miss(ship, shots));
    };
}

/// The same 32 bytes as a Shot.
struct FloatShot {
    float x, y, vx, vy, radius;
    std::uint32_t slot, serial, grazed;
};

Work unswept(int count) {
    return [shots = converted(field_of(count), [](const Shot& shot) {
                return FloatShot{shot.to.x.to_float(), shot.to.y.to_float(), 0, 0, 3, 0, 0, 0};
            })]() mutable {
        float x = ship.to.x.to_float();
        float y = ship.to.y.to_float();
        benchmark::DoNotOptimize(x);
        benchmark::DoNotOptimize(y);
        int paid = 0;
        for (FloatShot& shot : shots) {
            const float squared = (shot.x - x) * (shot.x - x) + (shot.y - y) * (shot.y - y);
            if (squared <= 60 * 60 && squared >= 34 * 34 && shot.grazed == 0) {
                shot.grazed = 1;
                ++paid;
            }
        }
        benchmark::DoNotOptimize(paid);
    };
}

}  // namespace

void add_near_miss_rows(Rows& rows) {
    rows.push_back(
        {"near misses: 20,000 shots, 100 close, 10 new", "an unswept float loop", 1, swept(20000), unswept(20000)});
    rows.push_back({"near misses: 20,000 shots, 100 close, all new", "an unswept float loop", 1, swept(20000, true),
                    unswept(20000)});
    rows.push_back({"growth: 20,000 shots", "2,000", 1, swept(20000), swept(2000)});
}
