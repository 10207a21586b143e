#pragma once

// Plain values as they cross between C and C++: `take` one that comes in, and `give` one that goes out.

#include "../feedback/view.hpp"
#include "call.hpp"
#include "crossing.hpp"
#include "numbers.hpp"

namespace thwack::detail::c {

/// What the `check` of options holds.
inline constexpr u32 check_value = 0x6B776874;

template <Plain T>
THWACK_DETAIL_IN_PLACE T read_at(const void* whole, std::size_t offset) {
    Image<sizeof(T)> image;
    std::memcpy(image.bytes, static_cast<const u8*>(whole) + offset, sizeof(T));
    return std::bit_cast<T>(image);
}
template <Plain T>
THWACK_DETAIL_IN_PLACE void write_at(void* whole, u16 offset, const T& value) {
    std::memcpy(static_cast<u8*>(whole) + offset, &value, sizeof(T));
}

/// Of whole words.
inline bool is_all_zeros(const void* whole, u16 from, std::size_t to) {
    u32 any = 0;
    for (std::size_t at = from; at < to; at += sizeof(u32)) { any |= read_at<u32>(whole, at); }
    return any == 0;
}

// One step. Where it is a constant, these come to a few instructions.

THWACK_DETAIL_IN_PLACE bool can_cross(const Step& step, const void* c) {
    switch (step.cargo) {
    case Cargo::fix:
    case Cargo::time:
    case Cargo::amount: return !is_nan(read_at<double>(c, step.in_c));
    case Cargo::actor: return read_at<u64>(c, step.in_c) + 1 <= u64{UINT32_MAX} + 1;
    case Cargo::byte: return read_at<u32>(c, step.in_c) <= step.highest;
    case Cargo::check: return read_at<u32>(c, step.in_c) == check_value;
    default: return true;
    }
}

THWACK_DETAIL_IN_PLACE void cross_in(const Step& step, const void* c, void* cpp) {
    const u16 from = step.in_c;
    const u16 to = step.in_cpp;
    switch (step.cargo) {
    case Cargo::fix: return write_at(cpp, to, Fix::from_double(read_at<double>(c, from)));
    case Cargo::time: return write_at(cpp, to, duration_from(read_at<double>(c, from)));
    case Cargo::amount: return write_at(cpp, to, amount_from(read_at<double>(c, from)));
    case Cargo::actor: return write_at(cpp, to, actor_from(read_at<ThwackActor>(c, from)));
    case Cargo::flag: return write_at(cpp, to, read_at<i32>(c, from) != 0);
    case Cargo::byte: return write_at(cpp, to, static_cast<u8>(read_at<i32>(c, from)));
    case Cargo::same:
        return step.c_size == 4 ? write_at(cpp, to, read_at<u32>(c, from)) : write_at(cpp, to, read_at<u64>(c, from));
    case Cargo::check: return;
    }
}

THWACK_DETAIL_IN_PLACE void cross_out(const Step& step, const void* cpp, void* c) {
    const u16 from = step.in_cpp;
    const u16 to = step.in_c;
    switch (step.cargo) {
    case Cargo::fix: return write_at(c, to, read_at<Fix>(cpp, from).to_double());
    case Cargo::time: return write_at(c, to, seconds_of(read_at<Duration>(cpp, from)));
    case Cargo::amount: return write_at(c, to, number_of(read_at<Amount>(cpp, from)));
    case Cargo::actor: return write_at(c, to, number_of(read_at<OptionalId>(cpp, from)));
    case Cargo::flag:
    case Cargo::byte: return write_at(c, to, i32{read_at<u8>(cpp, from)});
    case Cargo::same:
        return step.c_size == 4 ? write_at(c, to, read_at<u32>(cpp, from)) : write_at(c, to, read_at<u64>(cpp, from));
    case Cargo::check: return write_at(c, to, check_value);
    }
}

inline void refuse_unchecked(Call& call, Argument argument) {
    call.refuse(THWACK_ERROR_WRONG_TYPE) << argument << " must start as what its thwack_default_ function gives";
}

/// For a step that cannot cross. It lies within `part`, which is at `in_cpp`.
THWACK_DETAIL_COLD void refuse_step(Call& call, const Step& step, const void* c, const Type& part, u32 in_cpp,
                                    Argument argument) {
    if (&part != step.type) {
        for (const Field& field : part.members()) {
            const u32 at = in_cpp + field.offset;
            if (step.in_cpp < at || step.in_cpp >= at + field.type->size) { continue; }
            const Text path = Text{} << argument.name << '.' << field.name;
            argument.name = path.c_str();
            return refuse_step(call, step, c, *field.type, at, argument);
        }
    } else if (step.cargo == Cargo::actor) {
        call.is_between(read_at<ThwackActor>(c, step.in_c), THWACK_NOBODY, UINT32_MAX, argument);
    } else if (step.cargo == Cargo::byte) {
        call.is_between(read_at<i32>(c, step.in_c), 0, step.highest, argument);
    } else if (step.cargo != Cargo::check) {
        call.refuse(THWACK_ERROR_NOT_A_NUMBER) << argument << " is NaN";
    } else {
        refuse_unchecked(call, argument);
    }
}

// Whole values.

THWACK_DETAIL_APART void take_steps(Call& call, const Span<const Step>& all, const void* c, Value cpp,
                                    Argument argument) {
    for (const Step& step : all) {
        if (!can_cross(step, c)) { return refuse_step(call, step, c, *cpp.type, 0, argument); }
        cross_in(step, c, cpp.bytes);
    }
}

THWACK_DETAIL_APART void give_steps(const Span<const Step>& all, const void* cpp, void* c) {
    for (const Step& step : all) { cross_out(step, cpp, c); }
}

/// For what crosses by the hundred in a frame: `Do` for each step, with no loop and no switch left.
template <auto Do, class C, class Cpp, int Index = 0>
THWACK_DETAIL_IN_PLACE void unrolled(const void* from, void* to) {
    if constexpr (Index < steps<C, Cpp>.count) {
        constexpr Step step = steps<C, Cpp>[Index];
        Do(step, from, to);
        unrolled<Do, C, Cpp, Index + 1>(from, to);
    }
}

template <class Cpp, class C, int Index = 0>
THWACK_DETAIL_IN_PLACE bool is_good(const C& value) {
    constexpr Step step = steps<C, Cpp>[Index];
    if constexpr (Index + 1 < steps<C, Cpp>.count) {
        return can_cross(step, &value) && is_good<Cpp, C, Index + 1>(value);
    }
    return can_cross(step, &value);
}

/// An argument, checked and converted. Once the call is refused, what it returns is not to be used.
template <class Cpp, class C>
THWACK_DETAIL_APART Cpp take_from(Call& call, const C* options, Argument argument) {
    Cpp twin{};
    if (call.needs(options, argument)) { take_steps(call, steps<C, Cpp>, options, value_of(twin), argument); }
    return twin;
}
template <class Cpp, class C>
THWACK_DETAIL_APART Cpp take(Call& call, C value, Argument argument) {
    Cpp twin{};
    is_good<Cpp>(value) ? unrolled<cross_in, C, Cpp>(&value, &twin)
                        : take_steps(call, steps<C, Cpp>, &value, value_of(twin), argument);
    return twin;
}

/// The same, with the defaults for NULL.
template <class Cpp, class C>
Cpp take_or_default(Call& call, const C* options, Argument argument) {
    return options != nullptr ? take_from<Cpp>(call, options, argument) : Cpp{};
}

template <class C, class Cpp>
C give(const Cpp& value) {
    C twin{};
    if constexpr (OneOf<C, ThwackParticle, ThwackPopupView, ThwackActorView> || !std::is_class_v<C>) {
        unrolled<cross_out, C, Cpp>(&value, &twin);
    } else {
        give_steps(steps<C, Cpp>, &value, &twin);
    }
    if constexpr (std::same_as<Cpp, PopupView>) {
        twin.amount = value.amount.to_double();
        twin.has_amount = value.amount.given() ? 1 : 0;
    }
    return twin;
}

/// Fills the caller's array as far as it goes, and counts all that is offered.
template <class C>
class Filler {
public:
    Filler(C* first, std::size_t room) : first_{first}, room_{room} {}

    template <class Cpp>
    void operator()(const Cpp& element) {
        if (offered_ < room_) { first_[offered_] = give<C>(element); }
        ++offered_;
    }
    /// For `View::actors`.
    void operator()(Id actor, const ActorView& look) {
        (*this)(look);
        if (offered_ <= room_) { first_[offered_ - 1].actor = actor.value; }
    }

    [[nodiscard]] std::size_t offered() const { return offered_; }
    [[nodiscard]] std::size_t written() const { return lesser(offered_, room_); }

private:
    C* first_;
    std::size_t room_;
    std::size_t offered_ = 0;
};

}  // namespace thwack::detail::c
