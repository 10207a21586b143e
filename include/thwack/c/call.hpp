#pragma once

// One call of the C API: the checks of its arguments, and the result that names the first one to fail.

#include "../base/result.hpp"
// After it, so that a compiler in an older mode stops there.
#include "../thwack.h"
#include "message.hpp"

namespace thwack::detail::c {

// 32-bit Windows says that a double is aligned to 8, and puts one on the stack at 4.
#if defined(_M_IX86) || defined(__i386__)
inline constexpr std::size_t most_alignment = 4;
#else
inline constexpr std::size_t most_alignment = 8;
#endif

/// True until something is refused. A function checks all of its arguments, and only then changes anything.
class Call {
public:
    explicit Call(const char* function) : function_{function} {}

    explicit operator bool() const { return result_.error == THWACK_OK; }
    [[nodiscard]] const ThwackResult& result() const { return result_; }

    /// Write the cause to what it returns. Only the first refusal counts.
    Message refuse(i32 error) {
        if (!*this) { return {}; }
        result_.error = error;
        return Message{result_.message, sizeof(result_.message)} << function_ << ": ";
    }

    /// Passes on a refusal from the C++ API, whose numbers the C errors share.
    void pass_on(const Result& result) {
        if (result) { return; }
        Message message = refuse(static_cast<i32>(result.refusal()));
        message << result.message();
        if (*result.field() != '\0' && result.refusal() != Refusal::bad_setting) {
            message << " (" << result.field() << ")";
        }
    }

    /// Whether a pointer may be followed.
    template <class T>
    bool needs(const T* pointer, const Argument& argument) {
        return is_usable(static_cast<const void*>(pointer), lesser(alignof(T), most_alignment), argument);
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
    bool has_room(std::size_t room, std::size_t needed, const char* argument, const char* unit) {
        if (room >= needed) { return true; }
        refuse(THWACK_ERROR_SHORT_BUFFER)
            << argument << " needs room for " << needed << " " << unit << ", and has " << room;
        return false;
    }

    /// Whether a whole number lies from `low` to `high`.
    bool is_between(i64 value, i64 low, i64 high, const Argument& argument, i32 error = THWACK_ERROR_BAD_VALUE) {
        if (value >= low && value <= high) { return true; }
        refuse(error) << argument << " is " << value << ". Allowed: " << low << " to " << high;
        return false;
    }

private:
    bool is_usable(const void* pointer, std::size_t alignment, const Argument& argument) {
        if (pointer == nullptr) {
            refuse(THWACK_ERROR_NULL_POINTER) << argument << " is a null pointer";
            return false;
        }
        if (reinterpret_cast<std::uintptr_t>(pointer) % alignment != 0) {
            refuse(THWACK_ERROR_MISALIGNED) << argument << " is not aligned to " << alignment << " bytes";
            return false;
        }
        return true;
    }

    const char* function_;
    ThwackResult result_{};
};

}  // namespace thwack::detail::c
