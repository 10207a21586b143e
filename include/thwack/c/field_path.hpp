#pragma once

// Finds a field of a bundle by its path, through `fields`.

#include "../schema/fields.hpp"
// After it, so that a compiler in an older mode stops there.
#include "field_access.hpp"

namespace thwack::detail::c {

class FieldFinder {
public:
    FieldFinder(Call& call, Word path) : call_{call}, rest_{path}, found_{.path = path} {}

    /// If there is no such field, or it is not a single value, the call is refused.
    Field find(Bundle& bundle) {
        enter(bundle);
        return found_;
    }

private:
    /// The names of one struct's fields, kept only for an error.
    struct Names {
        const char* list[128];
        int count = 0;
    };

    template <HasFields T>
    void enter(T& whole) {
        const Word typed = rest_.take_until('.', '[');
        const Folded wanted{typed};
        Names names;
        bool is_known = false;
        for_each_field(whole, [&](const FieldInfo& info, auto& member) {
            if (is_known || !is_wanted(wanted, info.name, names)) { return; }
            is_known = true;
            found_.limits = info.limits;
            reach(member);
        });
        if (!is_known) { refuse_name(typed, names); }
    }

    /// Goes on along the path, from a field whose name has just been taken off it.
    template <class T>
    void reach(T& member) {
        if constexpr (std::is_array_v<T>) {
            if (const int index = take_index(std::extent_v<T>); index >= 0) { reach(member[index]); }
        } else if constexpr (HasFields<T>) {
            if (rest_.skip('.') || rest_.empty()) {
                enter(member);
            } else {
                refuse_rest();
            }
        } else if (rest_.empty()) {
            found_.value = &member;
            found_.access = &access_to<T>;
        } else {
            refuse_rest();
        }
    }

    THWACK_DETAIL_SHARED static bool is_wanted(const Folded& wanted, const char* name, Names& names) {
        if (names.count < static_cast<int>(std::extent_v<decltype(names.list)>)) { names.list[names.count++] = name; }
        return wanted.is(name);
    }

    /// Takes "[2]" off the path. It is -1 if that is not there.
    int take_index(std::size_t count) {
        const Word list = taken();
        int index = 0;
        const bool is_good = rest_.skip('[') && read_typed(rest_.take_until(']'), index) && rest_.skip(']') &&
                             static_cast<std::size_t>(index) < count;
        if (is_good) { return index; }
        refuse(THWACK_ERROR_UNKNOWN_NAME)
            << list << " is a list. Allowed: " << list << "[0] to " << list << "[" << count - 1 << "]";
        return -1;
    }

    void refuse_name(Word typed, const Names& names) {
        const bool is_group = typed.empty() && rest_.empty() && !found_.path.empty() && found_.path.last[-1] != '.';
        Message message = refuse(is_group ? THWACK_ERROR_WRONG_TYPE : THWACK_ERROR_UNKNOWN_NAME);
        message << (is_group ? "this is a group, so add a dot and one of its fields. " : "unknown name: ");
        message.choices(is_group ? found_.path : typed, [&names](auto visit) {
            for (int i = 0; i < names.count; ++i) { visit(names.list[i]); }
        });
    }

    void refuse_rest() { refuse(THWACK_ERROR_UNKNOWN_NAME) << Quoted{taken()} << " has no part " << Quoted{rest_}; }

    [[nodiscard]] Word taken() const { return {found_.path.first, rest_.first}; }
    Message refuse(i32 error) { return found_.refuse(call_, error); }

    Call& call_;
    Word rest_;
    Field found_;
};

}  // namespace thwack::detail::c
