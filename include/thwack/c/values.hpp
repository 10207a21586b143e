#pragma once

// Plain values as they cross between C and C++: `examine` one that comes in, then `convert` it, and `give` one that
// goes out.

#include "call.hpp"
#include "numbers.hpp"
#include "twins.hpp"

namespace thwack::detail::c {

/// C options that must start as the defaults.
template <class C>
concept Checked = requires(C options) { options.check; };

/// What their `check` holds.
inline constexpr u32 check_value = 0x6B776874;

template <class C>
bool is_all_zeros(const C& value) {
    const auto* const bytes = reinterpret_cast<const unsigned char*>(&value);
    unsigned char any = 0;
    for (const unsigned char* byte = bytes; byte != bytes + sizeof(C); ++byte) { any |= *byte; }
    return any == 0;
}

inline void refuse_unchecked(Call& call, const Argument& argument) {
    call.refuse(THWACK_ERROR_WRONG_TYPE) << argument << " must start as what its thwack_default_ function gives";
}

template <Checked C>
void examine_tail(Call& call, const C& options, const Argument& argument) {
    if (options.check != check_value) {
        refuse_unchecked(call, argument);
    } else if (!is_all_zeros(options.reserved)) {
        call.refuse(THWACK_ERROR_BAD_VALUE) << argument << " sets a field that this version of the library lacks";
    }
}

template <Spelled T>
constexpr i64 highest_of() {
    i64 highest = -1;
    each_name(names_of(Tag<T>{}), [&highest](Word /*name*/) { ++highest; });
    return highest;
}

/// Refuses what a `Cpp` cannot hold.
template <class Cpp, class C>
void examine(Call& call, const C& value, const Argument& argument) {
    if constexpr (std::same_as<C, double>) {
        if (is_nan(value)) { call.refuse(THWACK_ERROR_NOT_A_NUMBER) << argument << " is NaN"; }
    } else if constexpr (std::same_as<Cpp, OptionalId>) {
        call.is_between(value, THWACK_NOBODY, UINT32_MAX, argument);
    } else if constexpr (Spelled<Cpp>) {
        constexpr i64 highest = highest_of<Cpp>();
        call.is_between(value, 0, highest, argument);
    } else if constexpr (Integer<Cpp> && sizeof(Cpp) < sizeof(C)) {
        call.is_between(value, 0, static_cast<Cpp>(-1), argument);
    } else if constexpr (std::is_class_v<C>) {
        if constexpr (Checked<C>) { examine_tail(call, value, argument); }
        const Cpp twin{};
        pairs(value, twin, [&]<class Part>(const char* name, const auto& part, const Part& /*twin*/) {
            examine<Part>(call, part, argument.part(name));
        });
    }
}

template <class Cpp, class C>
constexpr Cpp convert(const C& value) {
    if constexpr (std::same_as<Cpp, Fix>) {
        return Fix::from_double(value);
    } else if constexpr (std::same_as<Cpp, Amount>) {
        return std::bit_cast<u64>(value) == std::bit_cast<u64>(THWACK_NO_AMOUNT) ? Amount{}
                                                                                 : Amount::from_double(value);
    } else if constexpr (std::same_as<Cpp, Duration>) {
        return duration_from(value);
    } else if constexpr (std::same_as<Cpp, Time>) {
        return Time{} + duration_from(value);
    } else if constexpr (std::same_as<Cpp, OptionalId>) {
        return value == THWACK_NOBODY ? OptionalId{} : OptionalId{value};
    } else if constexpr (std::is_class_v<C>) {
        Cpp twin{};
        pairs(value, twin,
              []<class Part>(const char* /*name*/, const auto& from, Part& to) { to = convert<Part>(from); });
        return twin;
    } else {
        return static_cast<Cpp>(value);
    }
}

template <class C, class Cpp>
constexpr C give(const Cpp& value) {
    if constexpr (std::same_as<Cpp, Fix> || std::same_as<Cpp, Amount>) {
        return value.to_double();
    } else if constexpr (std::same_as<Cpp, Duration>) {
        return seconds_of(value);
    } else if constexpr (std::same_as<Cpp, Time>) {
        return seconds_of(value.since_start());
    } else if constexpr (std::same_as<Cpp, OptionalId>) {
        return value.given ? C{value.value} : C{THWACK_NOBODY};
    } else if constexpr (std::same_as<Cpp, Id>) {
        return value.value;
    } else if constexpr (std::is_class_v<C>) {
        C twin{};
        pairs(twin, value, []<class Part>(const char* /*name*/, Part& to, const auto& from) { to = give<Part>(from); });
        if constexpr (Checked<C>) { twin.check = check_value; }
        if constexpr (std::same_as<Cpp, PopupView>) { twin.has_amount = value.amount.given() ? 1 : 0; }
        if constexpr (std::same_as<Cpp, Event>) { twin.amount = value.amount.given() ? twin.amount : THWACK_NO_AMOUNT; }
        return twin;
    } else {
        return static_cast<C>(value);
    }
}

/// An argument, checked and converted. Once the call is refused, what it returns is not to be used.
template <class Cpp, class C>
Cpp take(Call& call, const C& value, const Argument& argument) {
    examine<Cpp>(call, value, argument);
    return convert<Cpp>(value);
}

/// The same through a pointer.
template <class Cpp, class C>
Cpp take_from(Call& call, const C* options, const Argument& argument) {
    return call.needs(options, argument) ? take<Cpp>(call, *options, argument) : Cpp{};
}

/// The same, with the defaults for NULL.
template <class Cpp, class C>
Cpp take_or_default(Call& call, const C* options, const Argument& argument) {
    return options != nullptr ? take_from<Cpp>(call, options, argument) : Cpp{};
}

/// Fills the caller's array as far as it goes, and counts all that is offered.
template <class C>
class Filler {
public:
    Filler(C* first, std::size_t room) : first_{first}, room_{room} {}

    void add(const C& element) {
        if (offered_ < room_) { first_[offered_] = element; }
        ++offered_;
    }
    template <class Cpp>
    void operator()(const Cpp& element) {
        if (offered_ < room_) { first_[offered_] = give<C>(element); }
        ++offered_;
    }

    [[nodiscard]] std::size_t offered() const { return offered_; }
    [[nodiscard]] std::size_t written() const { return lesser(offered_, room_); }

private:
    C* first_;
    std::size_t room_;
    std::size_t offered_ = 0;
};

}  // namespace thwack::detail::c
