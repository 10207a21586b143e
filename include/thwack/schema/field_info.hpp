#pragma once

// What a struct's `fields` list says of each field. store/fields.hpp walks the lists.

#include "../math/integer.hpp"

namespace thwack {

/// Both ends are included. For a `Duration` they are seconds, and for a vector they hold on each axis.
struct FieldRange {
    double low = -1e300;  ///< By default, no limit.
    double high = 1e300;  ///< By default, no limit.
};

/// One field, for tools. Its texts are literals, and are empty where there is nothing to say.
struct FieldInfo {
    const char* name = "";     ///< As in C++ and in tuning files.
    const char* unit = "";     ///< Such as "pixels" or "hertz".
    FieldRange usual = {};     ///< Where most values lie, as for the ends of a slider.
    const char* help = "";     ///< One line.
    FieldRange limits = {};    ///< A tuning file refuses a value outside these.
    const char* choices = "";  ///< An enum's names, in order from 0, split by spaces.
};

namespace detail {

inline constexpr FieldRange zero_to_one{0, 1};
inline constexpr FieldRange not_negative{.low = 0};

/// A line of a `fields` list that has more to say than a name. Most visitors take only the name.
template <class Visitor, class Struct, class Member>
THWACK_DETAIL_INLINE void describe(Visitor& field, Member Struct::* member, const FieldInfo& info) {
    if constexpr (requires { typename Visitor::TakesFieldInfo; }) {
        field(info, member);
    } else {
        field(info.name, member);
    }
}

}  // namespace detail
}  // namespace thwack
