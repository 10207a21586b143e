#pragma once

#include "../math/color.hpp"
#include "../motion/ease.hpp"
#include "clocks.hpp"
#include "stage.hpp"

namespace thwack::detail {

/// What an effect moves. Saves hold these numbers: only append.
enum class Property : u8 {
    trauma,       ///< `amount.x` is the level at age 0, and `shape` the loss a second.
    shake,        ///< Smooth noise times `amount`, in pixels.
    jitter,       ///< Stepped noise times `amount`, in pixels.
    wobble,       ///< Smooth noise times `amount`, in radians.
    push,         ///< `amount`, in pixels.
    zoom,         ///< `amount.x`, added to 1.
    pop,          ///< `amount`, added to the scale.
    bounce,       ///< The same, on a spring of `frequency` whose damping is `shape`.
    squash,       ///< A stretch of 1 + `shape` along the unit vector `amount`.
    blink,        ///< Hidden for half of each cycle.
    trail,        ///< `shape` afterimages, `amount` pixels apart, as opaque as `color`.
    flash,        ///< `color`.
    vignette,     ///< `color`.
    fade,         ///< `color`.
    speed_lines,  ///< `shape`, along the unit vector `amount`.
    motion_blur,  ///< The same.
};

constexpr const char* names_of(Tag<Property> /*unused*/) {
    return "trauma shake jitter wobble push zoom pop bounce squash blink trail flash vignette fade speed_lines "
           "motion_blur";
}

/// Whether a change of the screen's colour fits under the limit of three flashes a second.
enum class Gate : u8 { within, waiting, beyond };

constexpr const char* names_of(Tag<Gate> /*unused*/) { return "within waiting beyond"; }

/// One thing playing on a camera, an actor or the screen: an amount under an envelope.
/// One row type lets an actor's effects sit together, where one search finds them all.
struct Effect {
    Life life = {};
    i64 rise = 0;  ///< Flicks at the start of the life.
    i64 fall = 0;  ///< Flicks at its end.
    Vec3 amount = {};
    Fix frequency = {};
    Fix shape = {};
    Color color = {};
    u16 seed = 0;
    Property property = {};
    Ease ease = {};
    Clock clock = {};
    Gate gate = {};
    u16 weight = 0;  ///< How visible it is, roughly in sixteenths of a pixel.

    /// The envelope in Q30, for an age within the life.
    [[nodiscard]] THWACK_DETAIL_INLINE i64 level(i64 age) const {
        const i64 falling = age - (life.length - fall);
        const i64 held = falling > 0 ? one_q30 - eased(ease, fraction(falling, fall)) : one_q30;
        return age < rise ? mul_q30(held, eased(fall == 0 ? ease : Ease::out_quad, fraction(age, rise))) : held;
    }

    /// A sustained effect is left its fall. False if nothing is left.
    constexpr bool stop() {
        if (life.age < 0 || life.length != longest_time || property == Property::trauma) { return false; }
        life.length = lesser(life.age + fall, longest_time);
        return life.age < life.length;
    }

    /// Size times what is left of it. What is sustained comes last, since nothing would start it again.
    [[nodiscard]] THWACK_DETAIL_INLINE i64 visibility() const { return (life.left() >> 16) * weight; }

    THWACK_DETAIL_INLINE friend bool precedes(const Effect& a, const Effect& b) {
        return a.life.order() < b.life.order();
    }
    friend constexpr bool is_valid(const Effect& row, const Moment& /*moment*/) {
        return row.life.sound() && is_time(row.rise) && is_time(row.fall);
    }
    friend constexpr bool operator==(const Effect&, const Effect&) = default;
    static constexpr void fields(auto&& field) {
        field("life", &Effect::life);
        field("rise", &Effect::rise);
        field("fall", &Effect::fall);
        field("amount", &Effect::amount);
        field("frequency", &Effect::frequency);
        field("shape", &Effect::shape);
        field("color", &Effect::color);
        field("seed", &Effect::seed);
        field("property", &Effect::property);
        field("ease", &Effect::ease);
        field("clock", &Effect::clock);
        field("gate", &Effect::gate);
        field("weight", &Effect::weight);
    }
};

template <class T>
concept Timed = requires(const T& channel) {
    channel.duration;
    channel.delay;
    channel.clock;
};

/// The part of a row that every channel fills alike. A fall longer than what follows the rise is cut to that.
template <Timed Channel>
constexpr Effect effect_of(const Channel& channel, const Trigger& trigger, Property property) {
    Effect effect{.life = Life::of(channel.delay, channel.duration, {}, trigger.handle),
                  .amount = {},
                  .frequency = {},
                  .shape = {},
                  .color = {},
                  .seed = static_cast<u16>(trigger.seed),
                  .property = property,
                  .clock = channel.clock};
    if constexpr (requires { channel.rise; }) {
        constexpr i64 usual_blend_out = (200_ms).flicks();
        const i64 length = effect.life.length;
        effect.rise = lesser(held_flicks(channel.rise), length);
        effect.fall = lesser(held_flicks(channel.fall), length - effect.rise);
        if (length == longest_time && channel.fall == endless) { effect.fall = usual_blend_out; }
    }
    if constexpr (requires { channel.ease; }) { effect.ease = lesser(channel.ease, Ease::smoothstep); }

    return effect;
}

/// `pixels` is the effect's size, or what it is worth in pixels. An effect of no size has no weight.
constexpr u16 weight_of(Fix pixels) {
    return static_cast<u16>(lesser<u64>((magnitude(pixels.raw()) + 4095) >> 12, UINT16_MAX));
}

/// A channel's size, or zero when it is off.
constexpr Fix size_if(Duration duration, Fix size) { return duration.flicks() > 0 ? abs(size) : Fix{}; }

/// Up to `Room` effects that one play puts on one owner, gathered so that they go into the table together.
template <int Room>
class EffectBatch {
public:
    THWACK_DETAIL_INLINE void add(const Effect& effect) {
        if (effect.weight != 0 && effect.life.length != 0) { rows_[count_++] = effect; }
    }

    /// Empties the batch. `own_clock` is what `Clock::actor` means for this owner.
    template <u32 N>
    constexpr void put_in(Table<Effect, N>& table, Id owner, Clock own_clock) {
        for (int i = 0; i < count_; ++i) {
            rows_[i].life.owner = owner;
            rows_[i].clock = lesser(rows_[i].clock, own_clock);
        }
        table.add_together({rows_, rows_ + count_}, [](const Effect& row) { return row.visibility(); });
        count_ = 0;
    }

private:
    int count_ = 0;
    Effect rows_[static_cast<unsigned>(Room)];
};

THWACK_DETAIL_INLINE Rows<Effect> effects_on(Rows<Effect> rows, Id owner) {
    const Effect* first = rows.seek([owner](const Effect& row) { return row.life.owner.value < owner.value; });
    const Effect* last = first;
    while (last != rows.last && last->life.owner.value == owner.value) { ++last; }
    return {first, last};
}

/// Adds motions, but never past the largest of them on each axis. So a weak one cannot cut a strong
/// one short, and a pile of them cannot throw the picture off the screen.
class Mix {
public:
    constexpr void add(Vec3 value, Vec3 reach) {
        sum_ += value;
        reach_ = {greater(reach_.x, abs(reach.x)), greater(reach_.y, abs(reach.y)), greater(reach_.z, abs(reach.z))};
        used_ = true;
    }
    constexpr void add(Vec3 value) { add(value, value); }

    [[nodiscard]] THWACK_DETAIL_INLINE bool used() const { return used_; }
    [[nodiscard]] constexpr Vec3 total() const {
        return {clamp(sum_.x, -reach_.x, reach_.x), clamp(sum_.y, -reach_.y, reach_.y),
                clamp(sum_.z, -reach_.z, reach_.z)};
    }

private:
    Vec3 sum_ = {};
    Vec3 reach_ = {};
    bool used_ = false;
};

}  // namespace thwack::detail
