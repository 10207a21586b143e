#pragma once

// Vectors in two and three dimensions.

#include "functions.hpp"

namespace thwack {

/// A point or a direction, on the game's own axes. A flat game leaves `z` out.
struct Vec3 {
    Fix x = {};  ///< Across the picture, in a flat game.
    Fix y = {};  ///< Down a screen, unless `Settings::up` says otherwise.
    Fix z = {};  ///< Depth, or in a rotation the roll.

    friend constexpr bool operator==(const Vec3&, const Vec3&) = default;
    static constexpr void fields(auto&& field) {
        field("x", &Vec3::x);
        field("y", &Vec3::y);
        field("z", &Vec3::z);
    }
};

/// A point or a direction in a plane. It can be passed wherever a `Vec3` is wanted.
struct Vec2 {
    Fix x = {};  ///< Across the picture.
    Fix y = {};  ///< Down a screen, unless `Settings::up` says otherwise.

    /// With a `z` of 0.
    constexpr operator Vec3() const { return {x, y, {}}; }
    friend constexpr bool operator==(const Vec2&, const Vec2&) = default;
    static constexpr void fields(auto&& field) {
        field("x", &Vec2::x);
        field("y", &Vec2::y);
    }
};

///@{
/// On each axis, as for a `Fix`.
THWACK_DETAIL_INLINE Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
THWACK_DETAIL_INLINE Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
THWACK_DETAIL_INLINE Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
THWACK_DETAIL_INLINE Vec2 operator*(Vec2 a, Fix b) { return {a.x * b, a.y * b}; }
THWACK_DETAIL_INLINE Vec2 operator*(Fix a, Vec2 b) { return b * a; }
constexpr Vec2 operator/(Vec2 a, Fix b) { return {a.x / b, a.y / b}; }
constexpr Vec2& operator+=(Vec2& a, Vec2 b) { return a = a + b; }
constexpr Vec2& operator-=(Vec2& a, Vec2 b) { return a = a - b; }
constexpr Vec2& operator*=(Vec2& a, Fix b) { return a = a * b; }

THWACK_DETAIL_INLINE Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
THWACK_DETAIL_INLINE Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
THWACK_DETAIL_INLINE Vec3 operator-(Vec3 a) { return {-a.x, -a.y, -a.z}; }
THWACK_DETAIL_INLINE Vec3 operator*(Vec3 a, Fix b) { return {a.x * b, a.y * b, a.z * b}; }
THWACK_DETAIL_INLINE Vec3 operator*(Fix a, Vec3 b) { return b * a; }
constexpr Vec3 operator/(Vec3 a, Fix b) { return {a.x / b, a.y / b, a.z / b}; }
constexpr Vec3& operator+=(Vec3& a, Vec3 b) { return a = a + b; }
constexpr Vec3& operator-=(Vec3& a, Vec3 b) { return a = a - b; }
constexpr Vec3& operator*=(Vec3& a, Fix b) { return a = a * b; }
///@}

namespace detail {

template <class T>
concept Vector = std::same_as<T, Vec2> || std::same_as<T, Vec3>;
template <class T>
concept Quantity = std::same_as<T, Fix> || Vector<T>;

template <Quantity T>
inline constexpr int axis_count = std::same_as<T, Fix> ? 1 : (std::same_as<T, Vec2> ? 2 : 3);

template <class T>
    requires Quantity<std::remove_const_t<T>>
THWACK_DETAIL_INLINE auto& axis(T& value, [[maybe_unused]] int index) {
    if constexpr (axis_count<std::remove_const_t<T>> == 1) {
        return value;
    } else if constexpr (axis_count<std::remove_const_t<T>> == 2) {
        return index == 0 ? value.x : value.y;
    } else {
        return index == 0 ? value.x : (index == 1 ? value.y : value.z);
    }
}

template <Vector T>
constexpr T blend(T from, T to, i64 t) {
    for (int i = 0; i < axis_count<T>; ++i) { axis(from, i) = blend(axis(from, i), axis(to, i), t); }
    return from;
}

THWACK_DETAIL_SHARED Vec3 scale_q30(Vec3 v, i64 factor) {
    return {scale_q30(v.x, factor), scale_q30(v.y, factor), scale_q30(v.z, factor)};
}

/// `v * factor` and `a + b`, for the library's own many callers to share.
THWACK_DETAIL_SHARED Vec3 scaled(const Vec3& v, Fix factor) { return v * factor; }
THWACK_DETAIL_SHARED Vec3 sum_of(const Vec3& a, const Vec3& b) { return a + b; }

THWACK_DETAIL_SHARED Fix largest_axis(Vec3 v) { return greater(abs(v.x), greater(abs(v.y), abs(v.z))); }

/// The length in raw steps, which may pass the range of a Fix.
THWACK_DETAIL_SHARED i64 raw_length(Vec3 v) {
    const auto square = [](Fix x) { return static_cast<u64>(i64{x.raw()} * x.raw()); };
    return static_cast<i64>(integer_root(square(v.x) + square(v.y) + square(v.z)));
}

constexpr Vec3 cross(Vec3 a, Vec3 b) { return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}; }

}  // namespace detail

///@{
/// On each axis. The integer counts in full, even if it is too large to be a `Fix`.
template <detail::Vector T>
constexpr T operator*(T a, detail::Integer auto b) {
    for (int i = 0; i < detail::axis_count<T>; ++i) { detail::axis(a, i) *= b; }
    return a;
}
template <detail::Vector T>
constexpr T operator/(T a, detail::Integer auto b) {
    for (int i = 0; i < detail::axis_count<T>; ++i) { detail::axis(a, i) /= b; }
    return a;
}
template <detail::Vector T>
constexpr T operator*(detail::Integer auto a, T b) {
    return b * a;
}
template <detail::Vector T>
constexpr T& operator*=(T& a, detail::Integer auto b) {
    return a = a * b;
}
///@}

/// Rounded once, from a sum that cannot overflow.
[[nodiscard]] constexpr Fix dot(Vec3 a, Vec3 b) {
    using detail::i64;
    const i64 plane = i64{a.x.raw()} * b.x.raw() + i64{a.y.raw()} * b.y.raw();
    const i64 sum = detail::saturating_add(plane, i64{a.z.raw()} * b.z.raw());
    return Fix::from_raw(detail::round_div(sum, 65536));
}

/// Rounded to nearest. The squares cannot overflow, and only the result saturates.
[[nodiscard]] constexpr Fix length(Vec3 v) { return Fix::from_raw(detail::raw_length(v)); }

/// The same direction at length 1. The zero vector stays zero.
template <detail::Vector T>
[[nodiscard]] THWACK_DETAIL_SHARED T normalized(T v) {
    using namespace detail;
    // Scaling up first keeps the direction of a very short vector.
    const i64 gain = i64{1} << (31 - bit_count(magnitude(largest_axis(v).raw())));
    for (int i = 0; i < axis_count<T>; ++i) { axis(v, i) = Fix::from_raw(axis(v, i).raw() * gain); }
    const i64 size = raw_length(v);
    for (int i = 0; i < axis_count<T>; ++i) {
        axis(v, i) = Fix::from_raw(round_div(i64{axis(v, i).raw()} * 65536, size));
    }
    return v;
}

namespace detail {

/// The same as `normalized`, with a short cut for the axes that most games use.
THWACK_DETAIL_SHARED Vec3 unit_of(Vec3 v) {
    const i32 largest = largest_axis(v).raw();
    const bool is_axis = (largest == 0 || largest == 65536) && (abs(v.x) + abs(v.y) + abs(v.z)).raw() == largest;
    return is_axis ? v : normalized(v);
}

/// Whether it has an axis at the end of the range, where all that lie further out have stopped too.
THWACK_DETAIL_INLINE bool is_saturated(Vec2 at) { return abs(at.x).raw() == INT32_MAX || abs(at.y).raw() == INT32_MAX; }
THWACK_DETAIL_INLINE bool is_saturated(Vec3 at) {
    return is_saturated(Vec2{at.x, at.y}) || abs(at.z).raw() == INT32_MAX;
}

}  // namespace detail

/// Exact at 0 and 1, and it carries on past both.
template <detail::Quantity T>
[[nodiscard]] constexpr T lerp(T from, T to, Fix t) {
    return detail::blend(from, to, detail::to_q30(t));
}

}  // namespace thwack
