#pragma once

// The public walk over a struct's fields, for editors, exporters and bindings.

#include "field_info.hpp"
#include "walk.hpp"

namespace thwack {

/// A struct with a `fields` list: any of Thwack's options, or a game's own. A `Curve` or an `Amount` is one value.
template <class T>
concept HasFields = detail::Listed<std::remove_cvref_t<T>> && !detail::Indivisible<std::remove_cvref_t<T>>;

namespace detail {

template <class Struct, class Visit>
struct FieldWalk {
    using TakesFieldInfo = void;

    Struct& whole;
    Visit& visit;

    template <class Member, class Owner>
    constexpr void operator()(FieldInfo info, Member Owner::* member) const {
        if constexpr (Spelled<Member>) { info.choices = names_of(Tag<Member>{}); }
        visit(static_cast<const FieldInfo&>(info), whole.*member);
    }
    template <class Member, class Owner>
    constexpr void operator()(const char* name, Member Owner::* member) const {
        if constexpr (!is_padding<Member>) { (*this)(FieldInfo{.name = name}, member); }
    }
};

}  // namespace detail

/// Calls `visit(const FieldInfo&, field)` for each field of `whole`, in order. The field is a reference, and is
/// const if `whole` is. To go into one that `HasFields`, or into an array of them, call this again.
template <HasFields T, class Visit>
constexpr void for_each_field(T&& whole, Visit&& visit) {
    std::remove_cvref_t<T>::fields(detail::FieldWalk<std::remove_reference_t<T>, Visit>{whole, visit});
}

}  // namespace thwack
