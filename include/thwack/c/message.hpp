#pragma once

// The text of a refusal, written into the caller's bytes.

#include "../base/text.hpp"
// After it, so that a compiler in an older mode stops there.
#include "../base/names.hpp"

namespace thwack::detail::c {

/// An argument or a part of one, such as `shots[3].from.x`.
struct Argument {
    const char* name = nullptr;  ///< Null for an element.
    const Argument* whole = nullptr;
    std::size_t index = 0;

    constexpr Argument(const char* text) : name{text} {}

    // These refer to this one, so use them within its life.
    [[nodiscard]] constexpr Argument part(const char* field) const { return {field, this, 0}; }
    [[nodiscard]] constexpr Argument element(std::size_t place) const { return {nullptr, this, place}; }

private:
    constexpr Argument(const char* text, const Argument* outer, std::size_t place)
        : name{text}, whole{outer}, index{place} {}
};

/// What the caller typed, to be shown in quotes.
struct Quoted {
    Word text;
};

/// Writes text that ends in a zero into a buffer. What does not fit is cut, and ends in "...".
class Message {
public:
    /// One that writes nothing.
    constexpr Message() = default;
    constexpr Message(char* buffer, std::size_t size) : letters_{buffer}, room_{size > 0 ? size - 1 : 0} {
        if (size > 0) { *buffer = '\0'; }
    }

    THWACK_DETAIL_SHARED Message& operator<<(Word text) {
        for (const char letter : text) {
            if (size_ == room_) { return cut(); }
            letters_[size_++] = letter;
            letters_[size_] = '\0';
        }
        return *this;
    }
    constexpr Message& operator<<(const char* text) { return *this << Word{text}; }
    THWACK_DETAIL_SHARED Message& operator<<(Integer auto number) { return *this << text_of(number).c_str(); }
    THWACK_DETAIL_SHARED Message& operator<<(Quoted typed) {
        const Word start = start_of(typed.text, 48);
        *this << "\"";
        for (const char letter : start) {
            const char plain = printable(letter);
            *this << Word{&plain, &plain + 1};
        }
        return *this << (start.size() < typed.text.size() ? "...\"" : "\"");
    }
    THWACK_DETAIL_SHARED Message& operator<<(const Argument& argument) {
        if (argument.whole == nullptr) { return *this << argument.name; }
        *this << *argument.whole;
        return argument.name != nullptr ? *this << "." << argument.name : *this << "[" << argument.index << "]";
    }

    /// Adds the nearest name to what was typed, if one is close, and then all of them. `each(visit)` gives the names.
    constexpr void choices(Word typed, auto each) {
        Suggestion suggestion{typed};
        each([&suggestion](Word name) { suggestion.offer(name); });
        if (!suggestion.nearest().empty()) { *this << "did you mean " << Quoted{suggestion.nearest()} << "? "; }
        const char* gap = "Allowed: ";
        each([&](Word name) {
            *this << gap << name;
            gap = ", ";
        });
    }

private:
    constexpr Message& cut() {
        if (size_ >= 3) {
            char* const dots = letters_ + start_of({letters_, letters_ + size_}, size_ - 3).size();
            dots[0] = dots[1] = dots[2] = '.';
            dots[3] = '\0';
        }
        return *this = {};
    }

    char* letters_ = nullptr;
    std::size_t room_ = 0;
    std::size_t size_ = 0;
};

}  // namespace thwack::detail::c
