// What the C API adds: its checks, its doubles, and calls into a shared library.

#include <thwack/thwack.h>

#include "busy.hpp"
#include "rows.hpp"

namespace {

struct CGame {
    ThwackState feel{};
    ThwackBundle hit{};
    ThwackParticle particles[1024] = {};
    ThwackPopupView popups[64] = {};

    CGame() {
        std::vector<std::byte> bytes(State::max_save_size);
        const std::size_t size = save(busy_state(), bytes).size();
        thwack_state_init(&feel, sizeof(feel), nullptr);
        thwack_bundle_init(&hit, sizeof(hit), "heavy_hit");
        if (thwack_load(&feel, bytes.data(), size).error != THWACK_OK) { std::abort(); }
    }

    /// As `busy_frame`.
    void frame() {
        ThwackStepTime time;
        thwack_tick(&feel);
        thwack_get_time(&feel, THWACK_NOBODY, &time);
        const Event twin = brawl_event(time.tick_count);
        ThwackEvent event = thwack_default_event();
        event.source = twin.source.value;
        event.target = twin.target.value;
        event.at = to<ThwackVec3>(twin.at.value());
        event.direction = to<ThwackVec3>(twin.direction);
        event.key = twin.key.value;
        event.amount = twin.amount.to_double();
        thwack_play(&feel, &hit, &event, nullptr);

        std::uint64_t sum = 0;
        ThwackView view;
        ThwackCameraView camera;
        ThwackScreenView screen;
        ThwackActorView look;
        std::size_t count = 0;
        thwack_checksum(&feel, &sum);
        thwack_view_init(&view, &feel, 0.5, nullptr);
        thwack_view_camera(&view, 0, &camera);
        thwack_view_screen(&view, THWACK_EVERYONE, &screen);
        for (int actor = 0; actor < 16; ++actor) { thwack_view_actor(&view, actor, &look); }
        thwack_view_particles(&view, particles, std::size(particles), &count);
        thwack_view_popups(&view, popups, std::size(popups), &count);
    }
};

Row distant_shots_row() {
    const auto state = std::make_shared<ThwackState>();
    thwack_state_init(state.get(), sizeof(ThwackState), nullptr);
    std::vector<Shot> shots;
    std::vector<ThwackShot> c_shots;
    for (std::uint32_t slot = 0; slot < 256; ++slot) {
        const Shot& shot = shots.emplace_back(Shot{slot, 1, {Fix{slot + 100}, 9}, {Fix{slot + 100}, 12}, 3});
        ThwackShot& twin = c_shots.emplace_back(thwack_default_shot());
        twin.slot = slot;
        twin.serial = shot.serial.value;
        twin.from = to<ThwackVec2>(shot.from);
        twin.to = to<ThwackVec2>(shot.to);
        twin.radius = shot.radius.to_double();
    }
    const Work through_c = [state, c_shots, ship = thwack_default_ship()] {
        thwack_near_miss_shots(state.get(), &ship, c_shots.data(), c_shots.size(), nullptr, nullptr, 0, nullptr);
    };
    const Work through_cpp = [feel = State{}, shots]() mutable { benchmark::DoNotOptimize(feel.near_miss({}, shots)); };
    return {"near misses of 256 distant shots through C", "through C++", 1, through_c, through_cpp};
}

}  // namespace

void add_c_rows(Rows& rows) {
    const auto game = std::make_shared<CGame>();
    const Work frame = [feel = busy_state()]() mutable { busy_frame(feel); };
    const Work set = [game] { thwack_bundle_set_number(&game->hit, "sounds[1].volume", 0.6); };
    rows.push_back({"a busy frame through the C API", "through C++", 1, [game] { game->frame(); }, frame});
    rows.push_back(distant_shots_row());
    rows.push_back({"setting a field by name from C", "a busy frame", 1, set, frame});
}
