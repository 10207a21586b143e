#pragma once

// Compares values, and carries changes from one set of them over to another, field by field.

#include "../schema/type_of.hpp"

namespace thwack::detail {

/// Of two values of one type, which holds no table.
inline bool is_same_value(Value one, Value other) {
    if (one.type->is_scalar()) { return one.bits() == other.bits(); }
    for (const Field& field : one.type->members()) {
        if (!is_same_value(one[field], other[field])) { return false; }
    }
    for (u32 i = 0; one.type->kind == Kind::array && i < one.length(); ++i) {
        if (!is_same_value(one.at(i), other.at(i))) { return false; }
    }
    return true;
}

/// The length of a list, less the elements at its end that are the same as `unused`.
inline u32 length_before(Value unused, Value list) {
    u32 length = list.length();
    while (length > 0 && is_same_value(list.at(length - 1), unused)) { --length; }
    return length;
}

/// Makes in `other` each change from `before` to `after`. With `yields`, a field in which `other` has gone its own way
/// stays. Layers are paired by place, as they are in a file. A list of beats counts as one field.
inline void carry_over(Value before, Value after, Value other, bool yields) {
    if (before.type->kind == Kind::record && !before.type->is_single()) {
        for (const Field& field : before.type->members()) {
            carry_over(before[field], after[field], other[field], yields);
        }
    } else if (before.type->kind == Kind::array && !before.type->element->is(trait::beat)) {
        for (u32 i = 0; i < before.length(); ++i) { carry_over(before.at(i), after.at(i), other.at(i), yields); }
    } else if (!is_same_value(after, before) && (!yields || is_same_value(other, before))) {
        std::memmove(other.bytes, after.bytes, other.type->size);
    }
}

template <Listed T>
void carry_over(const T& before, const T& after, T& other, bool yields) {
    carry_over(value_of(before), value_of(after), value_of(other), yields);
}

}  // namespace thwack::detail
