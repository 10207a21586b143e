#pragma once

// A position that may be left out.

#include "vec.hpp"

namespace thwack {

/// A position that may be left out, so that an event with none is not taken to be at the origin.
class OptionalVec3 {
public:
    Fix x = {};  ///< 0 when it is left out.
    Fix y = {};  ///< 0 when it is left out.
    Fix z = {};  ///< 0 when it is left out.

    /// Left out.
    constexpr OptionalVec3() = default;
    ///@{
    /// Given, even if it is the origin.
    constexpr OptionalVec3(Fix across, Fix down = {}, Fix deep = {}) : x{across}, y{down}, z{deep}, is_set_{1} {}
    constexpr OptionalVec3(Vec3 at) : OptionalVec3{at.x, at.y, at.z} {}
    constexpr OptionalVec3(Vec2 at) : OptionalVec3{at.x, at.y} {}
    ///@}

    /// Setting an axis to anything but 0 gives it too.
    [[nodiscard]] constexpr bool given() const { return is_set_ != 0 || value() != Vec3{}; }
    /// The origin when it is left out.
    [[nodiscard]] constexpr Vec3 value() const { return {x, y, z}; }

    /// One that is left out differs from the origin.
    friend constexpr bool operator==(const OptionalVec3& a, const OptionalVec3& b) {
        return a.given() == b.given() && a.value() == b.value();
    }
    static constexpr void fields(auto&& field) {
        field("x", &OptionalVec3::x);
        field("y", &OptionalVec3::y);
        field("z", &OptionalVec3::z);
        field("is_set", &OptionalVec3::is_set_);
    }

private:
    std::uint32_t is_set_ = 0;
};

}  // namespace thwack
