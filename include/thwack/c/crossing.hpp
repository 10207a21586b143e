#pragma once

// How a value crosses between C and C++: a table with a step for each number in it, which is made at compile time.

#include "../tuning/typed_value.hpp"
#include "numbers.hpp"
#include "twins.hpp"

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

struct Step;

/// How one kind of number crosses. `in` also says whether it was an allowed one.
struct Cargo {
    bool (*in)(const Step& step, const void* c, void* cpp);
    void (*out)(const Step& step, const void* cpp, void* c);
};

struct Step {
    const Cargo* cargo = nullptr;
    u16 in_cpp = 0;  ///< Bytes from the start of the whole value.
    u16 in_c = 0;
    u8 depth = 0;    ///< How many names its path has. A check has the path of its struct.
    u8 highest = 0;  ///< Of a byte.
};

template <class C, class Cpp, auto Convert>
THWACK_DETAIL_IN_PLACE bool carry_in(const Step& step, const void* c, void* cpp) {
    const auto number = read_at<C>(c, step.in_c);
    write_at<Cpp>(cpp, step.in_cpp, Convert(number));
    if constexpr (std::same_as<C, double>) { return !is_nan(number); }
    if constexpr (std::same_as<Cpp, OptionalId>) { return number >= THWACK_NOBODY && number <= UINT32_MAX; }
    if constexpr (std::same_as<Cpp, u8>) { return number >= 0 && number <= step.highest; }
    return true;
}
template <class C, class Cpp>
THWACK_DETAIL_IN_PLACE void carry_out(const Step& step, const void* cpp, void* c) {
    write_at<C>(c, step.in_c, number_of(read_at<Cpp>(cpp, step.in_cpp)));
}

template <class C, class Cpp, auto Convert = cast_number<Cpp, C>>
inline constexpr Cargo carrier{carry_in<C, Cpp, Convert>, carry_out<C, Cpp>};

inline constexpr const Cargo* actor_cargo = &carrier<ThwackActor, OptionalId, actor_from>;
inline constexpr const Cargo* byte_cargo = &carrier<i32, u8>;

/// Only C has a `check`.
inline constexpr Cargo check_cargo{
    [](const Step& step, const void* c, void* /*cpp*/) { return read_at<u32>(c, step.in_c) == check_value; },
    [](const Step& step, const void* /*cpp*/, void* c) { write_at(c, step.in_c, check_value); }};

/// A list that is made at compile time.
template <class T, int Room>
struct Pile {
    T all[static_cast<unsigned>(Room)] = {};
    int count = 0;

    template <int Fewer>
    [[nodiscard]] constexpr Pile<T, Fewer> first() const {
        Pile<T, Fewer> few;
        for (; few.count < Fewer; ++few.count) { few.all[few.count] = all[few.count]; }
        return few;
    }
};

/// What `Make()` returns, with no room to spare.
template <auto Make>
inline constexpr auto fitted = [] {
    constexpr auto pile = Make();
    return pile.template first<pile.count>();
}();

/// Lists the steps of a C type, whose twin is a `Type`.
struct Planner : Pile<Step, 64> {
    /// `step` says where the value is.
    template <class C>
    constexpr void plan(const Type& type, Step step) {
        if constexpr (requires { &C::check; }) {
            all[count++] = {&check_cargo, step.in_cpp, static_cast<u16>(step.in_c + offsetof(C, check)), step.depth};
        }
        if constexpr (std::is_class_v<C> && !std::same_as<C, ThwackColor>) {
            const union {  // Only the addresses of the bytes are taken.
                Members<C> whole;
                u8 bytes[sizeof(C)];
            } laid{};
            Word names{Members<C>::names};
            const auto plan_member = [&]<class Member>(const Member& member) {
                const Field* field = take_field(type, names);
                plan<Member>(*field->type,
                             {.in_cpp = static_cast<u16>(step.in_cpp + field->offset),
                              .in_c = static_cast<u16>(step.in_c + offset_of(&member, laid.bytes, sizeof(C), 0)),
                              .depth = static_cast<u8>(step.depth + 1)});
            };
            laid.whole.visit([&plan_member](const auto&... members) { (plan_member(members), ...); });
        } else {
            step.cargo = cargo_of(type, sizeof(C), std::same_as<C, double>);
            step.highest = static_cast<u8>(type.size == 1 ? highest_count(type) : 0);
            all[count++] = step;
        }
    }

private:
    /// The one that is named first in a list, which loses that name.
    static constexpr const Field* take_field(const Type& type, Word& names) {
        const Word name = trimmed(names.take_until(','));
        names.skip(',');
        for (const Field& field : type.members()) {
            if (*field.name == *name.first && name == field.name) { return &field; }
        }
        refuse_at_compile_time("the C++ twin has no field of this name");
        return nullptr;
    }

    static constexpr const Cargo* cargo_of(const Type& type, std::size_t c_size, bool is_double) {
        const bool is_time = type.kind == Kind::duration || type.kind == Kind::time;
        if (is_double && type.kind == Kind::fix) { return &carrier<double, Fix, Fix::from_double>; }
        if (is_double && is_time) { return &carrier<double, Duration, duration_from>; }
        if (is_double && type.is(trait::amount)) { return &carrier<double, Amount, amount_from>; }
        if (!is_double && type.kind == Kind::optional_id && c_size == sizeof(ThwackActor)) { return actor_cargo; }
        if (type.size == 1 && c_size == 4) { return type.kind == Kind::boolean ? &carrier<i32, bool> : byte_cargo; }
        const bool is_plain = type.kind <= Kind::integer || type.kind == Kind::color || type.kind == Kind::id;
        if (is_double || !is_plain || type.size != c_size) { refuse_at_compile_time("these types cannot be twins"); }
        return c_size == 4 ? &carrier<u32, u32> : &carrier<u64, u64>;
    }
};

template <class C, class Cpp>
constexpr Planner plan_steps() {
    Planner planner;
    planner.plan<C>(type_of<Cpp>, {});
    return planner;
}

template <class C, class Cpp>
inline constexpr Span<const Step> steps{fitted<plan_steps<C, Cpp>>.all, fitted<plan_steps<C, Cpp>>.count};

}  // namespace thwack::detail::c
