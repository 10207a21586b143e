// A capacity that C chooses at run time, against the same one that C++ has at compile time.

#include <memory>

#include "support.hpp"

namespace c_capacity {

/// Exactly as many bytes as it needs, so that a sanitizer sees any use of more.
template <class C>
struct Bytes {
    std::vector<std::uint64_t> words;

    explicit Bytes(std::size_t size) : words(size / 8) {}
    operator C*() { return reinterpret_cast<C*>(words.data()); }
};

ThwackCapacity c_capacity_of(const Capacity& room) {
    ThwackCapacity made = thwack_default_capacity();
    std::memcpy(&made, &room, sizeof(room));  // Both are counts of 32 bits, in one order.
    return made;
}

ThwackVec3 c_vector(Vec3 v) { return {v.x.to_double(), v.y.to_double(), v.z.to_double()}; }
bool operator==(const ThwackVec3& c, const Vec3& cpp) { return same_bytes(c, c_vector(cpp)); }

template <Capacity Room>
class Twins {
public:
    explicit Twins(std::uint64_t seed) : dice_{seed} {
        const ThwackCapacity room = c_capacity_of(Room);
        succeeds(thwack_sizes_for(&room, &sizes_));
        c_ = Bytes<ThwackState>{sizes_.state};
        c_shown_ = Bytes<ThwackPresenter>{sizes_.presenter};
        ThwackSettings settings = thwack_default_settings();
        settings.cameras = cameras;
        succeeds(thwack_state_init_with(c_, sizes_.state, &settings, &room));
        succeeds(thwack_presenter_init(c_shown_, sizes_.presenter, nullptr, &room));
        succeeds(thwack_sequence_init(finale_.get(), sizeof(*finale_), "boss_death"));
    }

    void frame(int frame) {
        if (frame % 10 == 3) {
            c_snapshot_ = c_;
            *snapshot_ = *feel_;
        }
        if (frame % 10 == 7) {
            c_ = c_snapshot_;
            *feel_ = *snapshot_;
        }
        for (int steps = frame % 10 == 7 ? 5 : 1; steps > 0; --steps) { step(); }
        compare_states(frame);
        compare_frames(frame);
    }

    [[nodiscard]] Capacity dropped() const { return feel_->dropped(); }

private:
    static constexpr int cameras = std::max<int>(Room.cameras, 4);
    static constexpr int players = std::max<int>(Room.players, 4);

    int roll(int bound) { return static_cast<int>(dice_.below(static_cast<std::uint32_t>(bound))); }

    void step() {
        feel_->tick();
        succeeds(thwack_tick(c_));
        const int actor = roll(9);
        const Vec3 at{Fix{roll(200)}, Fix{roll(200)}};
        feel_->place(actor, at);
        succeeds(thwack_place(c_, actor, c_vector(at)));
        act(actor, at);
        graze();
    }

    void act(int actor, Vec3 at) {
        const Event event{.source = actor,
                          .target = roll(9),
                          .direction = at,
                          .amount = 7,
                          .player = roll(players + 2) - 2,
                          .camera = roll(cameras + 2) - 2,
                          .pitch = 1.5_fx,
                          .delay = Duration::frames(roll(3)),
                          .spares_world = roll(4) > 0,
                          .confirmed_only = roll(8) == 0};
        ThwackEvent c = thwack_default_event();
        c.source = actor;
        c.target = event.target.value;
        c.direction = c_vector(at);
        c.amount = 7;
        c.player = event.player;
        c.camera = event.camera;
        c.pitch = 1.5;
        c.delay = event.delay.to_double();
        c.spares_world = event.spares_world ? 1 : 0;
        c.confirmed_only = event.confirmed_only ? 1 : 0;

        const presets::Named& preset = presets::all[roll(std::size(presets::all))];
        const ThwackBundle bundle = c_bundle(preset.name);
        switch (roll(12)) {
        case 0:
            playing_ = feel_->play(presets::boss_death, event);
            return succeeds(thwack_play(c_, finale_.get(), &c, &c_playing_));
        case 1:
            playing_ = feel_->sustain(*preset.bundle, event);
            return succeeds(thwack_sustain(c_, &bundle, &c, &c_playing_));
        case 2: feel_->set_strength(playing_, 0.5_fx); return succeeds(thwack_set_strength(c_, c_playing_, 0.5));
        case 3: feel_->move(playing_, at); return succeeds(thwack_move(c_, c_playing_, c_vector(at)));
        case 4: feel_->forget(actor); return succeeds(thwack_forget(c_, actor));
        default:
            playing_ = feel_->play(*preset.bundle, event);
            return succeeds(thwack_play(c_, &bundle, &c, &c_playing_));
        }
    }

    void graze() {
        const Ship ship{.player = roll(players)};
        const Shot shot{roll(20), 1, {40_fx, -99_fx}, {40_fx, 99_fx}};
        ThwackShip c_ship = thwack_default_ship();
        c_ship.player = ship.player;
        ThwackShot c_shot = thwack_default_shot();
        c_shot.slot = shot.slot.value;
        c_shot.serial = 1;
        c_shot.from = {40, -99};
        c_shot.to = {40, 99};
        std::size_t paid = 0;
        ThwackFlag has_paid = 0;
        succeeds(thwack_near_miss_shots(c_, &c_ship, &c_shot, 1, nullptr, nullptr, 0, &paid));
        succeeds(thwack_shot_has_paid(c_, ship.player, &c_shot, &has_paid));
        REQUIRE(static_cast<int>(paid) == feel_->near_miss(ship, shot));
        REQUIRE((has_paid == 1) == feel_->has_paid(ship.player, shot));
    }

    void compare_states(int frame) {
        std::uint64_t sum = 0;
        ThwackFlag is_playing = 0;
        succeeds(thwack_checksum(c_, &sum));
        succeeds(thwack_is_playing(c_, c_playing_, &is_playing));
        REQUIRE(sum == checksum(*feel_));
        REQUIRE((is_playing == 1) == feel_->playing(playing_));
        if (frame % 20 != 0) { return; }

        succeeds(thwack_fingerprint(c_, nullptr, 0, &sum));
        REQUIRE(sum == fingerprint(*feel_));
        std::vector<std::byte> bytes(sizes_.save);
        std::size_t size = 0;
        succeeds(thwack_save(c_, bytes.data(), bytes.size(), &size));
        bytes.resize(size);
        REQUIRE((bytes == saved(*feel_)));
        const Bytes<ThwackState> before = c_;
        succeeds(thwack_load(c_, bytes.data(), size));
        REQUIRE((c_.words == before.words));
    }

    void compare_frames(int frame) {
        ThwackView view;
        const bool pauses = frame % 50 == 49;
        if (frame % 70 == 69) {
            shown_->seek(*feel_);
            succeeds(thwack_presenter_seek(c_shown_, c_));
        }
        succeeds(pauses ? thwack_presenter_pause(c_shown_, c_, nullptr, &view)
                        : thwack_presenter_update(c_shown_, c_, 8, 0.5, 1 / 60.0, nullptr, &view));
        const Frame wanted = pauses ? shown_->pause(*feel_) : shown_->update(*feel_, Window{8}, {0.5_fx, 1_frames});
        for (int actor = 0; actor < 9; ++actor) {
            ThwackActorView look;
            succeeds(thwack_view_actor(&view, actor, &look));
            REQUIRE((look.offset == wanted.actor(actor).offset));
            REQUIRE(look.flash.a == wanted.actor(actor).flash.a);
        }
        ThwackCameraView camera;
        succeeds(thwack_view_camera(&view, cameras - 1, &camera));
        REQUIRE((camera.offset == wanted.camera(cameras - 1).offset));

        std::size_t count = 0;
        std::vector<ThwackCueEvent> cues(sizes_.cue_events);
        succeeds(thwack_view_cues(&view, cues.data(), cues.size(), &count));
        REQUIRE(count == wanted.cues().size());
        for (std::size_t i = 0; i < count; ++i) { REQUIRE(cues[i].handle == wanted.cues()[i].handle); }
        ThwackRumbleEvent rumbles[THWACK_MAX_RUMBLE_EVENTS];
        succeeds(thwack_view_rumbles(&view, rumbles, std::size(rumbles), &count));
        REQUIRE(count == wanted.rumbles().size());
        ThwackShownCounts counts;
        succeeds(thwack_presenter_get_counts(c_shown_, &counts));
        REQUIRE(same_bytes(counts, std::bit_cast<ThwackShownCounts>(shown_->counts())));
    }

    Rng dice_;
    ThwackSizes sizes_{};
    Bytes<ThwackState> c_{0};
    Bytes<ThwackState> c_snapshot_{0};
    Bytes<ThwackPresenter> c_shown_{0};
    ThwackPlaying c_playing_{};
    std::unique_ptr<ThwackSequence> finale_ = std::make_unique<ThwackSequence>();
    std::unique_ptr<BasicState<Room>> feel_ = std::make_unique<BasicState<Room>>(Settings{.cameras = cameras});
    std::unique_ptr<BasicState<Room>> snapshot_ = std::make_unique<BasicState<Room>>();
    std::unique_ptr<BasicPresenter<Room>> shown_ = std::make_unique<BasicPresenter<Room>>();
    Playing playing_;
};

template <Capacity Room>
Capacity play_twins() {
    Twins<Room> twins{5};
    for (int frame = 0; frame < 300; ++frame) {
        CAPTURE(frame);
        twins.frame(frame);
    }
    return twins.dropped();
}

/// No two tables are alike, so that one that is given another's size shows.
constexpr Capacity cramped{7, 1, 2, 3, 4, 19, 13, 11, 18, 10, 12, 9, 14, 15, 16, 17, 6, 5, 0, 8, 21, 20};

TEST_CASE("a C state and its presenter, at any capacity, do what C++'s do at that capacity") {
    play_twins<Capacity{}>();
    play_twins<capacities::none>();
    const Capacity lost = play_twins<cramped>();
    CHECK(std::min({lost.shots, lost.actor_effects, lost.camera_effects, lost.bursts, lost.cues, lost.plays}) > 0);
}

TEST_CASE("the sizes in thwack.h suit the default capacity") {
    const ThwackSizes sizes = thwack_sizes();
    CHECK(sizes.state <= sizeof(ThwackState));
    CHECK(sizes.presenter <= sizeof(ThwackPresenter));
    CHECK(sizes.save <= THWACK_SAVE_SIZE);
    CHECK(sizes.cue_events <= THWACK_MAX_CUE_EVENTS);
}

TEST_CASE("C is refused a capacity that is too large, and what does not suit the one that it chose") {
    ThwackCapacity room;
    ThwackSizes sizes;
    refuses(thwack_named_capacity("croud", &room), THWACK_ERROR_UNKNOWN_NAME, R"(did you mean "crowd"?)");
    succeeds(thwack_named_capacity("crowd", &room));
    CHECK(same_bytes(room, c_capacity_of(capacities::crowd)));
    room.cues = 500;
    succeeds(thwack_sizes_for(&room, &sizes));

    ThwackState usual = c_state();
    refuses(thwack_state_init_with(&usual, sizeof(usual), nullptr, &room), THWACK_ERROR_SHORT_BUFFER,
            fmt::format("state needs room for {} bytes", sizes.state));
    CHECK(same_bytes(usual, c_state()));
    Bytes<ThwackState> large{sizes.state};
    succeeds(thwack_state_init_with(large, sizes.state, nullptr, &room));

    const auto shown = std::make_unique<ThwackPresenter>();
    const auto cues = std::make_unique<ThwackCuePresenter>();
    std::vector<ThwackCueEvent> events(THWACK_MAX_CUE_EVENTS);
    std::size_t count = 0;
    ThwackView view;
    succeeds(thwack_presenter_init(shown.get(), sizeof(*shown), nullptr, nullptr));
    succeeds(thwack_cue_presenter_init(cues.get(), sizeof(*cues), nullptr));
    refuses(thwack_presenter_update(shown.get(), large, 0, 0, 0, nullptr, &view), THWACK_ERROR_SHORT_BUFFER,
            "state's capacity");
    refuses(thwack_cue_presenter_update(cues.get(), large, 0, events.data(), events.size(), &count),
            THWACK_ERROR_SHORT_BUFFER, "use a ThwackPresenter");

    // An assignment copies only as many bytes as the type has.
    usual = *static_cast<ThwackState*>(large);
    succeeds(thwack_tick(large));
    *static_cast<ThwackState*>(large) = usual;
    refuses(thwack_tick(large), THWACK_ERROR_WRONG_TYPE, fmt::format("a snapshot is {} bytes", sizes.state));
    succeeds(thwack_state_init_with(large, sizes.state, nullptr, &room));
    usual = c_state();
    refuses(thwack_diff(&usual, large, nullptr, 0, &count), THWACK_ERROR_WRONG_TYPE, "another capacity");

    // The same bytes at another capacity, and at the same tick.
    ThwackCameraView camera;
    succeeds(thwack_view_init(&view, large, 0, nullptr));
    succeeds(thwack_state_init(large, sizes.state, nullptr));
    refuses(thwack_view_camera(&view, 0, &camera), THWACK_ERROR_STALE_VIEW, "make a new one");

    room.bursts = 65537;
    refuses(thwack_sizes_for(&room, &sizes), THWACK_ERROR_BAD_VALUE, "capacity.bursts is 65537. Allowed: 0 to 65536");
    room.bursts = 0;
    room.players = 9;
    refuses(thwack_sizes_for(&room, &sizes), THWACK_ERROR_BAD_VALUE, "capacity.players is 9");

    BasicState<cramped> six_players;
    six_players.add_focus(5, 1);
    const std::vector<std::byte> bytes = saved(six_players);
    refuses(thwack_load(&usual, bytes.data(), bytes.size()), THWACK_ERROR_TOO_LARGE, "meters");
}

}  // namespace c_capacity
