#pragma once

// A number or a label that drifts from an event.

#include "../../clocks/clocks.hpp"
#include "../../math/angle.hpp"
#include "../../math/color.hpp"
#include "../../motion/ease.hpp"
#include "../common/trigger.hpp"

namespace thwack {

/// What a popup does about others on the same actor.
enum class Overlap : std::uint8_t {
    ignore,  ///< It may cover them.
    stack,   ///< It keeps clear of those that stack or sum.
    sum,     ///< It stacks, and takes over the amount of one with the same label and colour, which ends.
};

/// The event's amount, or a label, that drifts from the event's position and fades.
struct Popup {
    Duration duration = {};           ///< It fades through the second half.
    Color color = Color{0xFFFFFFFF};  ///< Before it fades.
    Id label = {};                    ///< For the game to turn into text. 0 shows the amount, if the event has one.
    Aim aim = Aim::up;                ///< Which way it drifts.
    Fix gap = {};                     ///< Pixels from the event's position to where it starts.
    Fix distance = 32_fx;             ///< Pixels that it drifts.
    Duration delay = {};              ///< From the event until it begins.
    Fix chance = 1_fx;                ///< How often it plays, 0 to 1.
    Duration cooldown = {};           ///< Real time before it may play again.
    Clock clock = Clock::real;        ///< The time that it runs on.

    /// With others on the event's target, or its source if it has none. With no actor it ignores them. A sum belongs to
    /// the last play that added to it, so stopping that play ends all of it. Popups that follow stack and add up apart
    /// from those that do not. In a play that is `confirmed_only`, `sum` only stacks.
    Overlap overlap = Overlap::ignore;
    Fix spacing = 16_fx;   ///< Pixels that it stacks above the one below.
    Fix spin = {};         ///< Radians a second, from upright.
    bool follows = false;  ///< It starts from that same actor and moves with it. See `PopupView::follows`.

    friend constexpr bool operator==(const Popup&, const Popup&) = default;
    static constexpr void fields(auto&& field) {
        using namespace detail;
        describe_time(field, &Popup::duration, "duration", "It fades through the second half.");
        describe(field, &Popup::color, "color", "Before it fades.");
        describe(field, &Popup::label, "label",
                 "For the game to turn into text. 0 shows the amount, if the event has one.");
        describe(field, &Popup::aim, "aim", "Which way it drifts.");
        describe(field, &Popup::gap, {"gap", "pixels", {0, 80}, "From the event's position to where it starts."});
        describe(field, &Popup::distance, {"distance", "pixels", {0, 80}, "How far it drifts."});
        describe_firing<Popup>(field);
        describe(field, &Popup::overlap, "overlap", "Whether it stacks on, or adds up with, others on the same actor.");
        describe(field, &Popup::spacing, {"spacing", "pixels", {0, 40}, "How far it stacks above the one below."});
        describe(field, &Popup::spin, {"spin", "radians a second", {-6, 6}, "How fast it turns, from upright."});
        describe(field, &Popup::follows, "follows",
                 "It starts from its actor and moves with it, if the event has one.");
    }
};

/// One popup to draw, in the game's units.
struct PopupView {
    Vec3 at = {};             ///< In the world, or from the actor that it `follows`.
    Amount amount = {};       ///< The event's, or a sum. It may be absent only if there is a label.
    Id label = {};            ///< For the game to turn into text. By convention 0 shows the amount.
    Color color = {};         ///< Already faded.
    Fix scale = 1_fx;         ///< Starts at 1.5 and settles to 1.
    std::uint32_t index = 0;  ///< Its place in its stack, from 0 for the lowest.
    Fix progress = {};        ///< Through its life, 0 to 1.
    Fix rotation = {};        ///< Radians, from -pi to pi.
    OptionalId follows = {};  ///< If it is given, `at` is from this actor, and the game adds the actor's position.

    friend constexpr bool operator==(const PopupView&, const PopupView&) = default;
    static constexpr void fields(auto&& field) {
        field("at", &PopupView::at);
        detail::describe(field, &PopupView::amount, {"amount"}, {.formerly = detail::Former::rounded_amount});
        THWACK_DETAIL_LIST(PopupView, label, color, scale, index, progress, rotation, follows);
    }
};

namespace detail {

constexpr const char* names_of(Tag<Overlap> /*unused*/) { return "ignore stack sum"; }

constexpr Fix size_of(const Popup& popup) { return Fix{popup.duration > Duration{} ? 1 : 0}; }

constexpr bool answers_to(const Popup& popup, const Amount& amount) { return amount.given() || popup.label != Id{}; }

struct PopupRow {
    Life life = {};
    Vec3 from = {};
    Vec3 to = {};
    Fix amount = {};  ///< What it has beyond `whole`.
    Id label = {};
    Color color = {};
    Clock clock = {};
    Priority priority = {};
    Overlap overlap = {};
    bool fresh = false;
    Fix spacing = {};
    Fix spin = {};
    i64 whole = 0;
    bool follows = false;  ///< Its owner.
    bool no_amount = false;
    Padding<6> unused = {};

    [[nodiscard]] static constexpr PopupRow of(const Popup& popup, const Trigger& trigger, OptionalId actor) {
        // A sum that waits to be confirmed would end the one that shows, and leave nothing.
        const Overlap most = trigger.shared.origin.confirmed_only ? Overlap::stack : Overlap::sum;
        const bool follows = popup.follows && actor.given;
        const Vec3 aim = trigger.along(popup.aim);
        const Vec3 start = sum_of(follows ? Vec3{} : trigger.at, scaled(aim, popup.gap * trigger.pixel));
        PopupRow row{.life = trigger.life(popup.delay, popup.duration, actor.value),
                     .from = start,
                     .to = sum_of(start, scaled(aim, popup.distance * trigger.pixel)),
                     .label = popup.label,
                     .color = popup.color,
                     .clock = clock_for(actor, popup.clock),
                     .priority = trigger.priority,
                     .overlap = actor.given ? lesser(popup.overlap, most) : Overlap::ignore,
                     .fresh = true,
                     .spacing = popup.spacing * trigger.pixel,
                     .spin = popup.spin,
                     .follows = follows,
                     .no_amount = true};
        row.add(trigger.amount);
        return row;
    }

    /// Leaves `amount` from 0 up to 1, so that equal sums have equal bytes.
    constexpr void add(const Amount& more) {
        const Amount sum =
            Amount::from_parts(saturating_add(widen(whole), more.whole()), i64{amount.raw()} + more.fraction().raw());
        whole = sum.whole();
        amount = sum.fraction();
        no_amount = no_amount && !more.given();
    }
    [[nodiscard]] constexpr Amount total() const {
        return no_amount ? Amount{} : Amount::from_parts(whole, amount.raw());
    }

    [[nodiscard]] constexpr Vec3 place_at(i64 age) const {
        return blend(from, to, eased(Ease::out_cubic, fraction(age, life.length)));
    }

    [[nodiscard]] constexpr PopupView at(i64 age) const {
        const i64 t = fraction(age, life.length);
        const i64 turned = mul_div(spin.raw(), age, flicks_per_second) % radians_per_turn.raw();
        return {.at = place_at(age),
                .amount = total(),
                .label = label,
                .color = faded(color, unit_range(from_q30((one_q30 - t) * 2))),
                .scale = blend(1.5_fx, 1_fx, eased(Ease::out_quad, t * 4)),
                .progress = from_q30(t),
                .rotation = nearest_angle(Fix::from_raw(turned), {}),
                .follows = follows ? OptionalId{life.owner} : OptionalId{}};
    }

    [[nodiscard]] constexpr bool shows(i64 age) const { return life.shows(age) && !life.is_silent(); }
    constexpr void cut() { life.cut(); }
    constexpr void stop() { life.cut(); }

    /// A number with more digits counts for more.
    [[nodiscard]] constexpr i64 worth() const {
        return life.worth(priority, static_cast<u16>(1 + bit_count(magnitude(whole) | magnitude(amount.raw()) >> 16)));
    }

    friend constexpr bool precedes(const PopupRow& a, const PopupRow& b) { return precedes_in_runs(a, b); }
    friend constexpr bool is_valid(const PopupRow& row, const Moment& /*moment*/) { return row.life.in_range(); }
    friend constexpr bool operator==(const PopupRow&, const PopupRow&) = default;
    static constexpr void fields(auto&& field) {
        THWACK_DETAIL_LIST(PopupRow, life, from, to, amount, label, color, clock, priority);
        THWACK_DETAIL_LIST(PopupRow, overlap, fresh, spacing, spin, whole, follows, no_amount, unused);
    }
};

}  // namespace detail
}  // namespace thwack
