#pragma once

// How a struct describes itself: one line of its `fields` function for each member. type_of.hpp makes tables of those.

#include "../math/integer.hpp"
#include "field_list.hpp"

namespace thwack {

namespace detail {

/// What is at stake when peers disagree about a field.
enum class Stake : u8 {
    gameplay,
    seed,      ///< Gameplay too, but peers agree on it only after the lobby.
    cosmetic,  ///< Only what is seen, heard or felt.
};

/// What stored data may call a field. save/former_names.hpp has each one's name and conversion, in this order.
enum class Former : u8 { none, curve, big_amount, rounded_amount, length_ms, curved };

}  // namespace detail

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

/// What only the library's own walks ask of a field.
struct FieldNotes {
    Stake stake = Stake::gameplay;
    Former formerly = Former::none;
};
inline constexpr FieldNotes not_gameplay{Stake::cosmetic};

/// A line of a `fields` list that has more to say than a name. Most visitors take only the name.
template <class Visitor, class Struct, class Member>
THWACK_DETAIL_INLINE void describe(Visitor& field, Member Struct::* member, const FieldInfo& info,
                                   [[maybe_unused]] FieldNotes notes = {}) {
    if constexpr (requires { typename Visitor::TakesFieldInfo; }) {
        field(info, member, notes);
    } else {
        field(info.name, member);
    }
}

/// The same for a field that has no unit or range.
template <class Struct, class Member>
THWACK_DETAIL_INLINE void describe(auto& field, Member Struct::* member, const char* name, const char* help,
                                   FieldNotes notes = {}) {
    describe(field, member, {.name = name, .help = help}, notes);
}

/// A line which says that no field of its struct is gameplay.
template <class Visitor>
THWACK_DETAIL_INLINE void all_cosmetic([[maybe_unused]] Visitor& field) {
    if constexpr (requires { field.is_all_cosmetic; }) { field.is_all_cosmetic = true; }
}

struct AnyField {
    constexpr void operator()(const char* /*name*/, auto /*member*/) const {}
};

template <class T>
concept Listed = requires { T::fields(AnyField{}); };

/// A value that has a list for saves, but that tools and tuning files take as one: a curve or an amount.
template <class T>
concept Indivisible = requires(const T& value) { whole_digest(value); };

/// Bytes that keep a row's size a multiple of 8, with none that a compiler would leave unset. Saves skip them.
template <unsigned Size>
struct Padding {
    u8 zeros[Size] = {};

    friend constexpr bool operator==(const Padding&, const Padding&) = default;
};

template <class T>
inline constexpr bool is_padding = false;
template <unsigned Size>
inline constexpr bool is_padding<Padding<Size>> = true;

/// A type that is unsafe with some values has an `is_valid(value, moment)`, which `load` calls. This is what it knows
/// by then of the state that the value is in.
struct Moment {
    i64 tick = 0;
    int tick_rate = 0;
};

}  // namespace detail
}  // namespace thwack
