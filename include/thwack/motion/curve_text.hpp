#pragma once

// A curve as text, in tuning files and editors: "out_back(2.5)", "cubic_bezier(0.25, 0.1, 0.25, 1)".

#include "../base/names.hpp"
#include "../base/result.hpp"
#include "curve.hpp"

namespace thwack {
namespace detail {

/// What follows from a curve's name when it has numbers.
struct CurveForm {
    const char* name;
    CurveKind kind;
    Ease ease;
    int fewest;  ///< Numbers.
    int most;
    const char* usage;
};

inline constexpr const char* bezier_usage =
    "cubic_bezier takes x1, y1, x2 and y2, with each x from 0 to 1, as in cubic_bezier(0.25, 0.1, 0.25, 1)";
inline constexpr const char* keys_usage =
    "keys takes two to five of {time, value, slope}, in order of time from 0 to 1, as in keys({0, 0, 4}, {1, 0, -4})";
inline constexpr const char* back_usage = "a back curve takes its overshoot, as in out_back(1.7)";
inline constexpr const char* elastic_usage =
    "an elastic curve takes an amplitude of 1 or more and a period above 0, as in out_elastic(1, 0.3)";

inline constexpr CurveForm curve_forms[] = {
    {"cubic_bezier", CurveKind::bezier, {}, 4, 4, bezier_usage},
    {"in_back", CurveKind::back, Ease::in_back, 1, 1, back_usage},
    {"out_back", CurveKind::back, Ease::out_back, 1, 1, back_usage},
    {"in_out_back", CurveKind::back, Ease::in_out_back, 1, 1, back_usage},
    {"in_elastic", CurveKind::elastic, Ease::in_elastic, 2, 2, elastic_usage},
    {"out_elastic", CurveKind::elastic, Ease::out_elastic, 2, 2, elastic_usage},
    {"in_out_elastic", CurveKind::elastic, Ease::in_out_elastic, 2, 2, elastic_usage},
    {"steps", CurveKind::steps, {}, 1, 1, "steps takes a whole number of 1 or more, as in steps(4)"},
    {"keys", CurveKind::keys, {}, 6, 3 * CurveData::most_keys, keys_usage},
};

/// Reads "(1, 2)", with any brackets around each key. False for any other text, or more numbers than there is room for.
constexpr bool read_curve_numbers(const char* at, const char* end, CurveData& data) {
    const auto opens = [](char c) { return c == '(' || c == '{' || c == '['; };
    const auto closes = [](char c) { return c == ')' || c == '}' || c == ']'; };
    const auto is_gap = [&](char c) { return opens(c) || closes(c) || c == ',' || c == ' ' || c == '\t'; };
    int depth = 0;
    while (at != end) {
        if (is_gap(*at)) {
            depth += (opens(*at) ? 1 : 0) - (closes(*at) ? 1 : 0);
            if (depth < 0 || (closes(*at) && data.kind == CurveKind::keys && data.count % 3 != 0)) { return false; }
            ++at;
            continue;
        }
        const char* const first = at;
        while (at != end && !is_gap(*at)) { ++at; }
        const Decimal number = parse_decimal(first, at, 65536);
        if (!number.valid || magnitude(number.value) > INT32_MAX || depth == 0 ||
            data.count == 3 * CurveData::most_keys) {
            return false;
        }
        data.append(Fix::from_raw(number.value));
    }
    return depth == 0;
}

/// Whether it does what its numbers say, with none held to a range.
constexpr bool is_as_given(const CurveData& curve) {
    const auto is_share = [&curve](int index) { return curve.number(index) == unit_range(curve.number(index)); };
    switch (curve.kind) {
    case CurveKind::bezier: return is_share(0) && is_share(2);
    case CurveKind::elastic: return curve.number(0) >= 1_fx && curve.number(1) > Fix{};
    case CurveKind::steps: return curve.number(0) >= 1_fx && curve.number(0) == floor(curve.number(0));
    case CurveKind::keys:
        for (int time = 0; time < curve.count; time += 3) {
            if (!is_share(time) || (time > 0 && curve.number(time) < curve.number(time - 3))) { return false; }
        }
        return true;
    default: return true;
    }
}

/// Calls `word(text)`, `name(ease)` and `number(value)` for the parts of a curve's text, in order.
constexpr void spell_curve(const Curve& whole, auto word, auto name, auto number) {
    const CurveData& curve = data_of(whole);
    for (const CurveForm& form : curve_forms) {
        if (form.kind != curve.kind || form.ease != curve.ease) { continue; }
        const bool has_keys = curve.kind == CurveKind::keys;
        word(form.name);
        word(has_keys ? "({" : "(");
        for (int i = 0; i < lesser<int>(curve.count, form.most); ++i) {
            if (i > 0) { word(has_keys && i % 3 == 0 ? "}, {" : ", "); }
            number(curve.number(i));
        }
        word(has_keys ? "})" : ")");
        return;
    }
    curve.kind == CurveKind::none ? word("none") : name(curve.ease);
}

}  // namespace detail

/// Reads what fmt prints and tuning files hold: "none", a named ease, or a call such as "steps(4)". A refusal says what
/// is allowed, and leaves `curve` as it was.
THWACK_DETAIL_LAZY constexpr Result read_curve(Curve& curve, const char* text) {
    using namespace detail;
    Word numbers{text};
    const Word name = numbers.take_until('(');
    const int ease = place_in(names_of(Tag<Ease>{}), name);
    if (numbers.empty() && (ease >= 0 || Folded{name}.is("none"))) {
        curve = ease >= 0 ? Curve{static_cast<Ease>(ease)} : Curve::none();
        return {};
    }
    for (const CurveForm& form : curve_forms) {
        if (!Folded{name}.is(form.name)) { continue; }
        CurveData data{.kind = form.kind, .ease = form.ease};
        if (!read_curve_numbers(numbers.first, numbers.last, data) || data.count < form.fewest ||
            data.count > form.most || !is_as_given(data)) {
            return {Refusal::bad_setting, form.usage, "curve"};
        }
        set_data(curve, data);
        return {};
    }
    return {
        Refusal::bad_setting,
        "a curve is none, a named ease, or one of cubic_bezier(x1, y1, x2, y2), out_back(overshoot), "
        "out_elastic(amplitude, period), steps(count) and keys({time, value, slope}, ...). Back and elastic are in_ "
        "and in_out_ too",
        "curve"};
}

}  // namespace thwack
