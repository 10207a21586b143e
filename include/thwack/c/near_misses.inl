// The C API: near misses, and the meters.

#include "seats.hpp"

namespace thwack::detail::c {

/// The arguments that the tests of shots and of lasers share.
struct NearMissTest {
    ThwackState* state;
    const ThwackShip* ship;
    const ThwackBundle* feedback;
    ThwackNearMiss* rewards;
    std::size_t room;
    std::size_t* paid;
};

/// One that is not hostile is not read. It must be all zeros or have been set so on purpose, or else a game that left
/// `hostile` out would never be paid, and never be told.
template <Projectile Cpp, class C>
void examine_slot(Call& call, const C* pool, std::size_t index, const char* name) {
    const C& shot = pool[index];
    if (shot.hostile != 0) {
        if (Cpp unread; !take_unrolled(shot, unread)) { take_from<Cpp>(call, &shot, Element{name, index}); }
    } else if (shot.check != check_value && !is_all_zeros(&shot, 0, sizeof(C))) {
        refuse_unchecked(call, Element{name, index});
    }
}

template <Projectile Cpp, class C>
ThwackResult test_pool(Call call, const NearMissTest& test, const C* pool, std::size_t count, const char* name) {
    if (call.is_given(test.paid, "paid")) { *test.paid = 0; }
    State* feel = open(call, test.state, "state");
    const auto ship = take_from<Ship>(call, test.ship, "ship");
    is_one_of(call, player_seats, ship.player, "ship.player");
    if (call.needs_array(pool, count, name)) {
        for (std::size_t i = 0; i < count; ++i) { examine_slot<Cpp>(call, pool, i, name); }
    }
    const Bundle* feedback = test.feedback != nullptr ? open(call, test.feedback, "feedback") : &presets::close_call;
    if (call.is_given(test.rewards, "rewards")) { call.has_room(test.room, count, "rewards", "elements"); }
    if (!call) { return call.result(); }

    const auto convert = [](const C& shot) {
        Cpp twin;
        take_unrolled(shot, twin);
        return twin;
    };
    Filler<ThwackNearMiss> rewards{test.rewards, test.rewards != nullptr ? test.room : 0};
    feel->near_miss(
        ship, Rows<C>{pool, pool + count}, convert, [&rewards](const NearMiss& reward) { rewards(reward); }, *feedback);
    if (test.paid != nullptr) { *test.paid = rewards.offered(); }
    return call.result();
}

extern "C" {

THWACK_C_API ThwackShip thwack_default_ship() { return give<ThwackShip>(Ship{}); }
THWACK_C_API ThwackShot thwack_default_shot() { return give<ThwackShot>(Shot{}); }
THWACK_C_API ThwackLaser thwack_default_laser() { return give<ThwackLaser>(Laser{}); }

THWACK_C_API ThwackResult thwack_near_miss_shots(ThwackState* state, const ThwackShip* ship, const ThwackShot* shots,
                                                 std::size_t count, const ThwackBundle* feedback,
                                                 ThwackNearMiss* rewards, std::size_t room, std::size_t* paid) {
    return test_pool<Shot>(Call{__func__}, {state, ship, feedback, rewards, room, paid}, shots, count, "shots");
}

THWACK_C_API ThwackResult thwack_near_miss_lasers(ThwackState* state, const ThwackShip* ship, const ThwackLaser* lasers,
                                                  std::size_t count, const ThwackBundle* feedback,
                                                  ThwackNearMiss* rewards, std::size_t room, std::size_t* paid) {
    return test_pool<Laser>(Call{__func__}, {state, ship, feedback, rewards, room, paid}, lasers, count, "lasers");
}

THWACK_C_API ThwackResult thwack_get_meters(const ThwackState* state, i32 player, ThwackMeters* meters) {
    CallOn call{__func__, state, "state"};
    is_one_of(call, player_seats, player, "player");
    call.needs(meters, "meters");
    return call.then([&](const State& feel) {
        *meters = {.close_calls = feel.close_calls(player),
                   .focus = number_of(feel.focus(player)),
                   .risk = number_of(feel.risk(player)),
                   .burst_left = number_of(feel.boost_left(player, Boost::burst)),
                   .shield_left = number_of(feel.boost_left(player, Boost::shield)),
                   .focus_points = feel.focus_points(player),
                   .unused = 0};
    });
}

THWACK_C_API ThwackResult thwack_add_focus(ThwackState* state, i32 player, i32 points) {
    CallOn call{__func__, state, "state"};
    is_one_of(call, player_seats, player, "player");
    return call.then([&](State& feel) { feel.add_focus(player, points); });
}

THWACK_C_API ThwackResult thwack_spend_focus(ThwackState* state, i32 player, i32 boost) {
    CallOn call{__func__, state, "state"};
    is_one_of(call, player_seats, player, "player");
    const auto wanted = take<Boost>(call, boost, "boost");
    return call.then([&](State& feel) { call.pass_on(feel.spend_focus(player, wanted)); });
}

THWACK_C_API ThwackResult thwack_add_risk(ThwackState* state, i32 player, i32 kills) {
    CallOn call{__func__, state, "state"};
    is_one_of(call, player_seats, player, "player");
    return call.then([&](State& feel) { feel.add_risk(player, kills); });
}

}  // extern "C"
}  // namespace thwack::detail::c
