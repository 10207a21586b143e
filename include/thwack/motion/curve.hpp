#pragma once

// Curves that have numbers of their own.

#include "bezier.hpp"
#include "ease.hpp"

namespace thwack {

/// A point that a curve passes through.
struct CurveKey {
    Fix time = {};   ///< Held between that of the key before, or 0, and 1.
    Fix value = {};  ///< What the curve reads at that time. It may lie outside 0..1.
    Fix slope = {};  ///< Of the value, over a time of 1.
};

namespace detail {

/// Saves hold these numbers: only append.
enum class CurveKind : u8 { none, named, bezier, back, elastic, steps, keys };

constexpr const char* names_of(Tag<CurveKind> /*unused*/) { return "none named bezier back elastic steps keys"; }

/// What a Curve holds. Any values are safe.
struct CurveData {
    static constexpr int most_keys = 5;

    i32 numbers[most_keys][3] = {};  ///< Raw steps, in the order in which they were given.
    CurveKind kind = {};
    Ease ease = {};  ///< For a named, a back or an elastic one.
    u16 count = 0;   ///< Of the numbers.

    [[nodiscard]] constexpr Fix number(int index) const { return Fix::from_raw(numbers[index / 3][index % 3]); }
    constexpr void append(Fix value) {
        numbers[count / 3][count % 3] = value.raw();
        ++count;
    }

    THWACK_DETAIL_FIELDS(CurveData, numbers, kind, ease, count);
};

constexpr CurveData curve_data(CurveKind kind, Ease ease, std::same_as<Fix> auto... numbers) {
    CurveData data{.kind = kind, .ease = ease};
    (data.append(numbers), ...);
    return data;
}

constexpr CurveData elastic_data(Ease ease, Fix amplitude, Fix period) {
    return curve_data(CurveKind::elastic, ease, greater(amplitude, 1_fx), greater(period, Fix::from_raw(1)));
}

/// Penner's "in" curve with his parameters, in Q30.
constexpr i64 tuned_in(const CurveData& curve, i64 t) {
    if (curve.kind == CurveKind::back) {
        const i64 overshoot = to_q30(curve.number(0));
        const i64 pull = curve.ease == Ease::in_out_back ? overshoot * 61 / 40 : overshoot;
        return mul_shift(quad_in(t), t - mul_shift(pull, one_q30 - t, 30), 30);
    }
    // His phase shift is an arcsine. Multiplied out, it leaves a cosine and this much of a sine.
    const i64 amplitude = greater(curve.number(0), 1_fx).raw();
    const auto lean = static_cast<i64>(integer_root(static_cast<u64>(amplitude * amplitude - (i64{1} << 32))));
    const auto turn = static_cast<u32>(((one_q30 - t) << 18) / greater(curve.number(1).raw(), 1));
    return mul_shift(expo_in(t), cosine(turn) - mul_shift(lean, sine(turn), 16), 30);
}

constexpr i64 tuned_ease(const CurveData& curve, i64 t) {
    if (t <= 0 || t >= one_q30) { return t <= 0 ? 0 : one_q30; }
    const bool is_in_out = curve.ease == Ease::in_out_back || curve.ease == Ease::in_out_elastic;
    const bool is_out = curve.ease == Ease::out_back || curve.ease == Ease::out_elastic;
    const i64 value = tuned_in(curve, is_in_out ? folded(t) : (is_out ? one_q30 - t : t));
    return is_in_out ? joined(t, value) : (is_out ? one_q30 - value : value);
}

constexpr i64 stepped(i64 steps, i64 t) {
    // So that a third, as a Fix has it, is on the second of three steps.
    constexpr i64 half_a_raw_step = 8192;
    return fraction(((bounded<i64>(t, 0, one_q30) + half_a_raw_step) * steps) >> 30, steps);
}

/// A cubic Hermite curve from each key to the next.
constexpr i64 through_keys(const CurveData& curve, i64 t) {
    const auto part = [&curve](int key, int index) { return i64{curve.numbers[key][index]} * 16384; };
    const int last = bounded(curve.count / 3, 1, CurveData::most_keys) - 1;
    int key = 0;
    while (key < last && t >= part(key + 1, 0)) { ++key; }
    if (key == last || t <= part(key, 0)) { return part(key, 1); }
    const i64 width = part(key + 1, 0) - part(key, 0);
    const i64 rise = part(key + 1, 1) - part(key, 1);
    const auto lead = [&](int from) { return mul_shift(part(from, 2), lesser(width, one_q30), 30) / 3; };
    return part(key, 1) + bezier_at(lead(key), rise - lead(key + 1), rise, fraction(t - part(key, 0), width));
}

THWACK_DETAIL_SHARED i64 curve_at(const CurveData& curve, i64 t) {
    switch (curve.kind) {
    case CurveKind::bezier: return bezier_ease(curve.number(0), curve.number(1), curve.number(2), curve.number(3), t);
    case CurveKind::back:
    case CurveKind::elastic: return tuned_ease(curve, t);
    case CurveKind::steps: return stepped(greater(curve.number(0).to_int(), 1), t);
    case CurveKind::keys: return through_keys(curve, bounded<i64>(t, 0, one_q30));
    default: return eased(curve.ease, t);
    }
}

}  // namespace detail

/// A named ease, or a curve with numbers of its own: for the `ease` of a tween or a channel.
///
/// In a channel it shapes both the rise and the fall. It runs from 0 to 1, and a fall is 1 minus it: half way through,
/// `in_quad` has risen to 0.25, or fallen to 0.75. With no rise and no fall, a named ease does nothing, and any other
/// curve falls over the whole duration. The level is held to -2..2.
class Curve {
public:
    /// It converts by itself, so an `Ease` goes wherever a curve does.
    constexpr Curve(Ease name = Ease::linear)
        : data_{.kind = Kind::named, .ease = detail::lesser(name, Ease::smoothstep)} {}
    /// It converts by itself too. The x values are held to 0..1.
    constexpr Curve(const CubicBezier& bezier)
        : data_{detail::curve_data(Kind::bezier, {}, detail::unit_range(bezier.x1), bezier.y1,
                                   detail::unit_range(bezier.x2), bezier.y2)} {}

    /// In a channel, the ease that the channel has by default. Anywhere else it is linear.
    [[nodiscard]] static constexpr Curve none() { return Curve{detail::CurveData{}}; }

    ///@{
    /// Penner's back curve, with an overshoot as GSAP takes it. The named ease has 1.70158.
    [[nodiscard]] static constexpr Curve in_back(Fix overshoot) {
        return Curve{detail::curve_data(Kind::back, Ease::in_back, overshoot)};
    }
    [[nodiscard]] static constexpr Curve out_back(Fix overshoot) {
        return Curve{detail::curve_data(Kind::back, Ease::out_back, overshoot)};
    }
    [[nodiscard]] static constexpr Curve in_out_back(Fix overshoot) {
        return Curve{detail::curve_data(Kind::back, Ease::in_out_back, overshoot)};
    }
    ///@}
    ///@{
    /// Penner's elastic curve, as GSAP takes it. An amplitude under 1 counts as 1, and an `in_` curve is its `out_`
    /// curve turned about. The named eases have an amplitude of 1, and a period of 0.3, or 0.45 for in-out.
    [[nodiscard]] static constexpr Curve in_elastic(Fix amplitude, Fix period) {
        return Curve{detail::elastic_data(Ease::in_elastic, amplitude, period)};
    }
    [[nodiscard]] static constexpr Curve out_elastic(Fix amplitude, Fix period) {
        return Curve{detail::elastic_data(Ease::out_elastic, amplitude, period)};
    }
    [[nodiscard]] static constexpr Curve in_out_elastic(Fix amplitude, Fix period) {
        return Curve{detail::elastic_data(Ease::in_out_elastic, amplitude, period)};
    }
    ///@}

    /// CSS `steps(count)`: each is held, and the last jump is at the end. The count is held to 1..32,767.
    [[nodiscard]] static constexpr Curve steps(int count) {
        return Curve{detail::curve_data(Kind::steps, {}, Fix{detail::bounded(count, 1, INT16_MAX)})};
    }

    /// Through two to five keys, in order of time. It is level before the first and after the last.
    ///
    /// In a tween, keys are the share of the way from `from` to `to`. In a channel they are the level itself, over the
    /// whole duration. A `rise` fades them in by `out_quad`. A `fall` that is shorter than all the rest fades them out
    /// by the channel's default ease. On an `endless` channel they run over its rise, and the last one is held.
    template <std::size_t N>
        requires(N >= 2 && N <= detail::CurveData::most_keys)
    [[nodiscard]] static constexpr Curve keys(const CurveKey (&list)[N]) {
        detail::CurveData data{.kind = Kind::keys};
        Fix time;
        for (const CurveKey& key : list) {
            time = clamp(key.time, time, 1_fx);
            data.append(time);
            data.append(key.value);
            data.append(key.slope);
        }
        return Curve{data};
    }

    /// `t` is held to 0..1.
    [[nodiscard]] constexpr Fix operator()(Fix t) const {
        return detail::from_q30(detail::curve_at(data_, detail::to_q30(t)));
    }

    friend constexpr bool operator==(const Curve&, const Curve&) = default;
    static constexpr void fields(auto&& field) { field("data", &Curve::data_); }

private:
    using Kind = detail::CurveKind;

    constexpr explicit Curve(const detail::CurveData& data) : data_{data} {}

    THWACK_DETAIL_INLINE friend const detail::CurveData& data_of(const Curve& curve) { return curve.data_; }
    friend constexpr void set_data(Curve& curve, const detail::CurveData& data) { curve.data_ = data; }

    /// A hash of all that it holds. It also makes the walks over `fields` take a curve as one value.
    THWACK_DETAIL_INLINE friend detail::u64 whole_digest(const Curve& curve) {
        const detail::CurveData& data = curve.data_;
        return data.kind > Kind::named
                   ? curve.hash()
                   : detail::pair_of(static_cast<detail::u32>(data.kind), static_cast<detail::u32>(data.ease));
    }

    [[nodiscard]] THWACK_DETAIL_SHARED detail::u64 hash() const {
        detail::u64 sum = detail::pair_of(static_cast<detail::u32>(data_.kind), static_cast<detail::u32>(data_.ease));
        for (int i = 0; i < detail::lesser<int>(data_.count, 3 * detail::CurveData::most_keys); ++i) {
            sum = detail::next_hash(sum) ^ static_cast<detail::u32>(data_.number(i).raw());
        }
        return detail::next_hash(sum);
    }

    detail::CurveData data_;
};

namespace detail {

/// A compiler copies this into a channel faster than it calls the constructor.
template <Ease Name>
inline constexpr Curve named = Name;  // NOLINT(modernize-avoid-c-style-cast): there is none.

/// Whether an `Ease` cannot stand for it.
THWACK_DETAIL_INLINE bool has_numbers(const Curve& curve) { return data_of(curve).kind > CurveKind::named; }

}  // namespace detail
}  // namespace thwack
