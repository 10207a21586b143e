#pragma once

// What a camera keeps between events: its lead, its listener and its trauma.

#include "../../motion/spring.hpp"
#include "trauma.hpp"

namespace thwack {

/// How a camera runs ahead of movement.
struct LeadSettings {
    Duration look_ahead = 300_ms;                   ///< It aims where the subject will be after this long.
    Fix limit = 48_fx;                              ///< Pixels that it may run ahead.
    Fix threshold = {};                             ///< Pixels a second below which it does not lead.
    SpringSettings spring = {.frequency = 1.5_fx};  ///< On the world's clock.
    detail::Padding<4> unused = {};                 ///< Padding, so that equal settings have equal bytes.

    friend constexpr bool operator==(const LeadSettings&, const LeadSettings&) = default;
    static constexpr void fields(auto&& field) {
        using namespace detail;
        all_cosmetic(field);
        describe_time(field, &LeadSettings::look_ahead, "look_ahead",
                      "It aims where the subject will be after this long.");
        describe(field, &LeadSettings::limit, {"limit", "pixels", {0, 200}, "How far it may run ahead.", not_negative});
        describe(field, &LeadSettings::threshold,
                 {"threshold", "pixels a second", {0, 1000}, "The speed below which it does not lead."});
        describe(field, &LeadSettings::spring, "spring", "What it follows on, by the world's clock.");
        field("unused", &LeadSettings::unused);
    }
};

namespace detail {

/// A camera's offset as it runs ahead of movement: a spring, as it stood when it last changed.
struct Lead {
    Time start = {};
    Vec3 from = {};
    Vec3 speed = {};
    Vec3 target = {};
    Padding<4> unused = {};

    [[nodiscard]] constexpr bool has_moved() const { return from != Vec3{} || speed != Vec3{} || target != Vec3{}; }

    THWACK_DETAIL_LAZY [[nodiscard]] constexpr Spring3 spring(const LeadSettings& settings) const {
        Spring3 moving{settings.spring, target};
        moving.release(start, from, speed);
        return moving;
    }

    /// Notes where it is by `now`, so that it can go on to another target or on another spring.
    THWACK_DETAIL_LAZY constexpr void settle(Time now, const LeadSettings& settings) {
        const Spring3 moving = spring(settings);
        *this = {now, moving.value(now), moving.velocity(now), target};
    }

    THWACK_DETAIL_LAZY constexpr void follow(Vec3 velocity, Time now, const LeadSettings& settings, Fix pixel) {
        Vec3 wanted = length(velocity) > settings.threshold * pixel ? travel(velocity, settings.look_ahead) : Vec3{};
        if (length(wanted) > settings.limit * pixel) { wanted = normalized(wanted) * (settings.limit * pixel); }
        if (wanted == target) { return; }
        settle(now, settings);
        target = wanted;
    }

    THWACK_DETAIL_LAZY [[nodiscard]] constexpr bool idle(Time now, const LeadSettings& settings) const {
        return !has_moved() || (target == Vec3{} && spring(settings).at_rest(now));
    }

    THWACK_DETAIL_FIELDS(Lead, start, from, speed, target, unused);
};

struct CameraRig {
    Lead lead = {};
    TraumaLevel trauma = {};
    Listener listener = {};
    u32 placed = 0;  ///< 1 once the game has set the listener.

    constexpr void rest() {
        lead = {};
        trauma = {};
    }

    THWACK_DETAIL_FIELDS(CameraRig, lead, trauma, listener, placed);
};

/// Adds to a camera's trauma, and leaves `addition` as its receipt.
constexpr void take_addition(CameraRig& rig, Effect& addition, const TraumaFall& fall) {
    addition.amount.x = added_by(addition);
    addition.life.boost = {};
    rig.trauma.add(fall.now, addition.amount.x, fall.decay);
    addition.clock = without_actor(fall.clock);
    addition.life.cut();
}

/// The same as playing a bundle of nothing but trauma that is not positional.
THWACK_DETAIL_LAZY constexpr void add_camera_trauma(Seats<CameraRig> rigs, const TableRef<Effect>& effects, Fix amount,
                                                    const TraumaFall& fall, i64 tick,
                                                    const TableRef<TickRecord>& history) {
    for (int camera = 0; camera < rigs.count; ++camera) {
        rigs[camera].trauma.add(fall.now, amount, fall.decay);
        if (amount > Fix{}) { effects.add(take_receipt(camera, amount, tick, without_actor(fall.clock), history)); }
    }
}

/// Clears the levels that have run out, and moves the delayed additions that have come due to their cameras.
THWACK_DETAIL_LAZY constexpr void advance_trauma(Seats<CameraRig> rigs, const TableRef<Effect>& effects,
                                                 const TraumaFall& fall) {
    for (CameraRig& rig : rigs) {
        TraumaLevel& level = rig.trauma;
        if (level.sum == TraumaSum{}) { continue; }
        // The last step's sum is closed, even if its clock stands still.
        level.sum = {level.sum.total()};
        if (level.at(fall.now, fall.decay) == Fix{}) { level = {}; }
    }
    for (Effect& row : effects) {
        const bool is_due = row.channel == trauma_slot && row.life.shows(row.life.age);
        const auto camera = static_cast<int>(row.life.owner.value);
        if (is_due && rigs.has(camera)) { take_addition(rigs[camera], row, fall); }
    }
}

/// Ends all that plays on the cameras past the last one in use, since no call could end it later.
THWACK_DETAIL_LAZY constexpr void rest_unused_cameras(Seats<CameraRig> rigs, const TableRef<Effect>& effects,
                                                      int cameras) {
    effects.keep([cameras](const Effect& row) { return row.life.owner.value < static_cast<u32>(cameras); });
    for (int camera = cameras; camera < rigs.count; ++camera) { rigs[camera].rest(); }
}

}  // namespace detail
}  // namespace thwack
