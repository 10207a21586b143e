#pragma once

// How a value crosses between C and C++: a table with a step for each number in it, which is made at compile time.

#include "../tuning/typed_value.hpp"
#include "twins.hpp"

namespace thwack::detail::c {

/// C options that must start as the defaults.
template <class C>
concept Checked = requires(C options) { options.check; };

/// What a step carries, as C++ has it and as C does.
enum class Cargo : u8 {
    fix,     ///< A double.
    time,    ///< A double.
    amount,  ///< A double.
    actor,   ///< A ThwackActor.
    flag,    ///< An int32_t.
    byte,    ///< An int32_t, for an enum or a u8.
    same,    ///< The same bytes on both sides.
    check,   ///< Only in C: `check`.
};

struct Step {
    const Type* type = nullptr;  ///< In C++. For a check, that of its struct.
    u16 in_cpp = 0;              ///< Bytes from the start of the whole value.
    u16 in_c = 0;
    u8 c_size = 0;
    Cargo cargo = {};
    u8 highest = 0;  ///< Of a byte.
};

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
    template <class C>
    constexpr void plan(const Type& type, std::size_t in_cpp, std::size_t in_c) {
        if constexpr (std::is_class_v<C> && !std::same_as<C, ThwackColor>) {
            if constexpr (Checked<C>) {
                add(type, in_cpp, in_c + offsetof(C, check), sizeof(u32), Cargo::check);
            }
            const union {  // Only the addresses of the bytes are taken.
                Members<C> whole;
                u8 bytes[sizeof(C)];
            } laid{};
            Word names{Members<C>::names};
            const auto plan_member = [&]<class Member>(const Member& member) {
                const Field* field = take_field(type, names);
                plan<Member>(*field->type, in_cpp + field->offset, in_c + offset_of(&member, laid.bytes, sizeof(C), 0));
            };
            laid.whole.visit([&plan_member](const auto&... members) { (plan_member(members), ...); });
        } else {
            add(type, in_cpp, in_c, sizeof(C), cargo_of(type, sizeof(C), std::same_as<C, double>));
        }
    }

private:
    constexpr void add(const Type& type, std::size_t in_cpp, std::size_t in_c, std::size_t c_size, Cargo cargo) {
        all[count] = {&type, static_cast<u16>(in_cpp), static_cast<u16>(in_c), static_cast<u8>(c_size), cargo};
        all[count++].highest = static_cast<u8>(cargo == Cargo::byte ? highest_count(type) : 0);
    }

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

    static constexpr Cargo cargo_of(const Type& type, std::size_t c_size, bool is_double) {
        if (is_double && type.kind == Kind::fix) { return Cargo::fix; }
        if (is_double && (type.kind == Kind::duration || type.kind == Kind::time)) { return Cargo::time; }
        if (is_double && type.is(trait::amount)) { return Cargo::amount; }
        if (!is_double && type.kind == Kind::optional_id && c_size == sizeof(ThwackActor)) { return Cargo::actor; }
        if (type.size == 1 && c_size == sizeof(i32)) { return type.kind == Kind::boolean ? Cargo::flag : Cargo::byte; }
        const bool is_plain = type.kind <= Kind::integer || type.kind == Kind::color || type.kind == Kind::id;
        if (is_double || !is_plain || type.size != c_size) { refuse_at_compile_time("these types cannot be twins"); }
        return Cargo::same;
    }
};

template <class C, class Cpp>
constexpr Planner plan_steps() {
    Planner planner;
    planner.plan<C>(type_of<Cpp>, 0, 0);
    return planner;
}

template <class C, class Cpp>
inline constexpr Span<const Step> steps{fitted<plan_steps<C, Cpp>>.all, fitted<plan_steps<C, Cpp>>.count};

}  // namespace thwack::detail::c
