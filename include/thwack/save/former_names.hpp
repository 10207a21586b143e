#pragma once

// What fields used to be called, and to hold. Saves, games' saves and tuning files are all read through this table, and
// what users have stored lasts for good: only add to it.
//
// To rename a field, add its old name and its conversion here. To remove a table from the state, add it to
// `is_retired_section`.

#include "../motion/curve.hpp"
#include "../schema/type_of.hpp"

namespace thwack::detail {

/// An old value on its way into the field that took its place.
struct Handover {
    Value old;
    Value field;
    Value owner;  ///< The struct that has the field, with all else in it already read.
};

struct FormerName {
    const char* name;
    const Type* type;
    void (*convert)(const Handover&);
};

/// A channel's `curve` took the place of its ease, unless it was none.
THWACK_DETAIL_LAZY constexpr void take_curve(const Handover& given) {
    const auto curve = typed<Curve>(given.old);
    const CurveKind kind = data_of(curve).kind;
    if (kind != CurveKind::none || has_numbers(typed<Curve>(given.field))) { given.field.assign(given.old); }
    // With nothing else to shape, even a named curve fell over the whole duration, as a named ease does not.
    const auto time = [&given](const char* name) { return typed<Duration>(given.owner.field(name)); };
    if (kind == CurveKind::named && time("rise") <= 0_s && time("fall") <= 0_s && time("duration") != endless) {
        set_typed(given.owner.field("fall"), endless);
    }
}

/// An event's `big_amount` took the place of its amount, unless it was 0.
THWACK_DETAIL_LAZY constexpr void take_big_amount(const Handover& given) {
    if (given.old.bits() != 0) { set_typed<Amount>(given.field, typed<i64>(given.old)); }
}

/// A popup's was its amount again, rounded. It says more only where that had saturated.
THWACK_DETAIL_LAZY constexpr void take_rounded_amount(const Handover& given) {
    if (abs(typed<Amount>(given.field).to_fix()) == Fix::highest()) { take_big_amount(given); }
}

THWACK_DETAIL_LAZY constexpr void take_milliseconds(const Handover& given) {
    set_typed(given.field, Duration::ms(given.old.bits()));
}

template <Plain Old, Plain New>
constexpr void take_as_it_is(const Handover& given) {
    set_typed(given.field, New{typed<Old>(given.old)});
}

inline constexpr std::size_t largest_former_value = sizeof(Curve);

/// In the order of `Former`, which a field's `describe` line names.
template <class Lazy>
inline constexpr FormerName former_names[5] = {
    {"curve", &type_of<Curve>, take_curve<Lazy>},
    {"big_amount", &type_of<i64>, take_big_amount<Lazy>},
    {"big_amount", &type_of<i64>, take_rounded_amount<Lazy>},
    {"length_ms", &type_of<u16>, take_milliseconds<Lazy>},
    {"curved", &type_of<bool>, take_as_it_is<bool, u8>},
};

/// Null if the field has had no other.
template <class Lazy = void>
constexpr const FormerName* former_name_of(const Field& field) {
    return field.notes.formerly == Former::none ? nullptr
                                                : &former_names<Lazy>[static_cast<int>(field.notes.formerly) - 1];
}

/// Fields that kept their names and took a wider type. A game's own may have followed them, so this goes by the type.
template <class Lazy>
inline constexpr FormerName former_types[3] = {
    {"", &type_of<Ease>, take_as_it_is<Ease, Curve>},
    {"", &type_of<Fix>, take_as_it_is<Fix, Amount>},
    {"", &type_of<Id>, take_as_it_is<Id, OptionalId>},
};

/// Null if no narrower type ever stood in its place.
template <class Lazy = void>
constexpr const FormerName* former_type_of(const Type& type) {
    if (type.is(trait::curve | trait::amount)) { return &former_types<Lazy>[type.is(trait::curve) ? 0 : 1]; }
    return type.kind == Kind::optional_id ? &former_types<Lazy>[2] : nullptr;
}

/// What a column of a section is called today, where a table has come to hold another kind of row.
constexpr u32 current_column(u32 section, u32 column) {
    if (section != name_id("rumbles")) { return column; }
    switch (column) {
    case name_id("motors.low"): return name_id("amount.x");
    case name_id("motors.high"): return name_id("amount.y");
    case name_id("bundle_priority"): return name_id("form");
    default: return column;
    }
}

/// Fields of a state that held nothing worth keeping. A state that lacks one passes over its section, in a save of any
/// version or within a game's.
constexpr bool is_retired_section(u32 id) {
    return id == name_id("flashing_actors") || id == name_id("flashing_screens");
}

}  // namespace thwack::detail
