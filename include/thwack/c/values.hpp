#pragma once

// Plain values as they cross between C and C++: `take` one that comes in, and `give` one that goes out.

#include "../feedback/view.hpp"
#include "call.hpp"
#include "crossing.hpp"

namespace thwack::detail::c {

/// Of whole words.
inline bool is_all_zeros(const void* whole, u16 from, std::size_t to) {
    u32 any = 0;
    for (std::size_t at = from; at < to; at += sizeof(u32)) { any |= read_at<u32>(whole, at); }
    return any == 0;
}

inline void refuse_unchecked(Call& call, Argument argument) {
    call.refuse(THWACK_ERROR_WRONG_TYPE) << argument << " must start as what its thwack_default_ function gives";
}

/// For a step of `whole` that cannot cross.
THWACK_DETAIL_COLD void refuse_step(Call& call, const Step& step, const void* c, const Type& whole, Argument argument) {
    Text path = Text{} << argument.name;
    const Type* part = &whole;
    for (u32 depth = 0, offset = step.in_cpp; depth < step.depth; ++depth) {
        const Field* field = part->fields;
        while (offset >= field->offset + field->type->size) { ++field; }
        path << '.' << field->name;
        offset -= field->offset;
        part = field->type;
    }
    argument.name = path.c_str();
    if (step.cargo == actor_cargo) {
        call.is_between(read_at<ThwackActor>(c, step.in_c), THWACK_NOBODY, UINT32_MAX, argument);
    } else if (step.cargo == byte_cargo) {
        call.is_between(read_at<i32>(c, step.in_c), 0, step.highest, argument);
    } else if (step.cargo == &check_cargo) {
        refuse_unchecked(call, argument);
    } else {
        call.refuse(THWACK_ERROR_NOT_A_NUMBER) << argument << " is NaN";
    }
}

THWACK_DETAIL_APART void take_steps(Call& call, const Span<const Step>& all, const void* c, Value cpp,
                                    Argument argument) {
    for (const Step& step : all) {
        if (!step.cargo->in(step, c, cpp.bytes)) { return refuse_step(call, step, c, *cpp.type, argument); }
    }
}

THWACK_DETAIL_APART void give_steps(const Span<const Step>& all, const void* cpp, void* c) {
    for (const Step& step : all) { step.cargo->out(step, cpp, c); }
}

// For what crosses by the hundred in a frame, these two choose each step's function at compile time.

/// Whether all of it was allowed.
template <int Index = 0, class C, class Cpp>
THWACK_DETAIL_IN_PLACE bool take_unrolled(const C& c, Cpp& cpp) {
    constexpr Step step = steps<C, Cpp>[Index];
    constexpr auto carry = step.cargo->in;
    const bool is_good = carry(step, &c, &cpp);
    if constexpr (Index + 1 < steps<C, Cpp>.count) { return take_unrolled<Index + 1>(c, cpp) && is_good; }
    return is_good;
}

template <int Index = 0, class C, class Cpp>
THWACK_DETAIL_IN_PLACE void give_unrolled(const Cpp& cpp, C& c) {
    constexpr Step step = steps<C, Cpp>[Index];
    constexpr auto carry = step.cargo->out;
    carry(step, &cpp, &c);
    if constexpr (Index + 1 < steps<C, Cpp>.count) { give_unrolled<Index + 1>(cpp, c); }
}

/// An argument, checked and converted. Once the call is refused, what it returns is not to be used.
template <class Cpp, class C>
THWACK_DETAIL_APART Cpp take_from(Call& call, const C* options, Argument argument) {
    Cpp twin{};
    if (call.needs(options, argument)) { take_steps(call, steps<C, Cpp>, options, value_of(twin), argument); }
    return twin;
}
template <class Cpp, class C>
Cpp take(Call& call, const C& value, Argument argument) {
    return take_from<Cpp>(call, &value, argument);
}

/// The same, with the defaults for NULL.
template <class Cpp, class C>
Cpp take_or_default(Call& call, const C* options, Argument argument) {
    return options != nullptr ? take_from<Cpp>(call, options, argument) : Cpp{};
}

template <class C, class Cpp>
C give(const Cpp& value) {
    C twin{};
    if constexpr (OneOf<C, ThwackParticle, ThwackPopupView, ThwackActorView>) {
        give_unrolled(value, twin);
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
