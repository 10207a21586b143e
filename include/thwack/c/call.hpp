#pragma once

// One call of the C API: the checks of its arguments, and the result that names the first one to fail.

#include "../base/names.hpp"
#include "../base/result.hpp"
#include "../store/capacity.hpp"
#include "../thwack.h"

namespace thwack::detail::c {

/// 32-bit Windows says that a double is aligned to 8, and puts one on the stack at 4.
#if defined(_M_IX86) || defined(__i386__)
inline constexpr std::size_t most_alignment = 4;
#else
inline constexpr std::size_t most_alignment = 8;
#endif

/// The name of an argument or of a part of one, such as `shots[3].from.x`. It is only spelt out for a refusal.
struct Argument {
    const char* names;      ///< As in "state, amount", or for members "it.x, it.y". Null for an element of an array.
    std::size_t place;      ///< In that list or that array.
    const Argument* whole;  ///< What it is a part of, if anything. It must outlive this.

    constexpr Argument(const char* list, std::size_t index = 0, const Argument* outer = nullptr)
        : names{list}, place{index}, whole{outer} {}

    [[nodiscard]] constexpr Argument element(std::size_t index) const { return {nullptr, index, this}; }
    [[nodiscard]] constexpr Argument member(const char* name) const { return {name, 0, this}; }

    THWACK_DETAIL_COLD void write(Message& out) const {
        if (whole != nullptr) { out << *whole; }
        if (names == nullptr) {
            out << "[" << place << "]";
            return;
        }
        Word name = spelling_in(names, place);
        if (whole != nullptr) { name.take_until('.'); }
        out << name.take_until(',');
    }
};

/// True until something is refused. A function checks all of its arguments, and only then changes anything.
class Call {
public:
    /// Of the state or the view that it has opened, which says how many players and cameras there are.
    const Capacity* opened = nullptr;

    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): only a refusal fills the message, which is large.
    explicit Call(const char* function) : function_{function} { refusal_.error = THWACK_OK; }

    explicit operator bool() const { return refusal_.error == THWACK_OK; }
    [[nodiscard]] THWACK_DETAIL_APART ThwackResult result() const { return *this ? ThwackResult{} : refusal_; }

    /// Write the cause to what it returns. Only the first refusal counts.
    THWACK_DETAIL_COLD Message refuse(i32 error) {
        if (!*this) { return {}; }
        refusal_ = {error, {}};
        return Message{refusal_.message, sizeof(refusal_.message)} << function_ << ": ";
    }

    /// Passes on a refusal from the C++ API, whose numbers the C errors share.
    THWACK_DETAIL_APART void pass_on(const Result& result) {
        if (result) { return; }
        Message message = refuse(static_cast<i32>(result.refusal()));
        message << result.message();
        if (*result.field() != '\0' && result.refusal() != Refusal::bad_setting) {
            message << " (" << result.field() << ")";
        }
    }

    /// Whether a pointer may be followed. `alignment` is a power of 2.
    THWACK_DETAIL_APART bool needs(const void* pointer, std::size_t alignment, const Argument& argument) {
        if (pointer == nullptr) {
            refuse(THWACK_ERROR_NULL_POINTER) << argument << " is a null pointer";
            return false;
        }
        if ((reinterpret_cast<std::uintptr_t>(pointer) & (alignment - 1)) != 0) {
            refuse(THWACK_ERROR_MISALIGNED) << argument << " is not aligned to " << alignment << " bytes";
            return false;
        }
        return true;
    }
    template <class T>
    bool needs(const T* pointer, const Argument& argument) {
        return needs(static_cast<const void*>(pointer), lesser(alignof(T), most_alignment), argument);
    }
    /// The same for one that may be NULL.
    template <class T>
    bool is_given(const T* pointer, const Argument& argument) {
        return pointer != nullptr && needs(pointer, argument);
    }
    /// An array may be NULL if it is empty.
    template <class T>
    bool needs_array(const T* first, std::size_t count, const Argument& argument) {
        return count > 0 && needs(first, argument);
    }

    /// Whether `argument`, which has `room`, has as much as it needs.
    THWACK_DETAIL_APART bool has_room(std::size_t room, std::size_t needed, const char* argument, const char* unit) {
        if (room >= needed) { return true; }
        refuse(THWACK_ERROR_SHORT_BUFFER)
            << argument << " needs room for " << needed << " " << unit << ", and has " << room;
        return false;
    }

    /// Whether a whole number lies from `low` to `high`.
    THWACK_DETAIL_APART bool is_between(i64 value, i64 low, i64 high, const Argument& argument,
                                        i32 error = THWACK_ERROR_BAD_VALUE) {
        if (value >= low && value <= high) { return true; }
        refuse(error) << argument << " is " << value << ". Allowed: " << low << " to " << high;
        return false;
    }

private:
    const char* function_;
    ThwackResult refusal_;
};

}  // namespace thwack::detail::c
