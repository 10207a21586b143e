#pragma once

// Text that is read where it lies.

#include "../math/decimal.hpp"

namespace thwack::detail {

/// Some text that lies elsewhere. Unlike std::string_view, it calls nothing in the C or the C++ runtime.
struct Word {
    const char* first = nullptr;
    const char* last = nullptr;

    constexpr Word() = default;
    constexpr Word(const char* from, const char* to) : first{from}, last{to} {}
    constexpr Word(const char* text) : Word{text, text_end(text)} {}
    template <class String>
        requires requires(const String& text) { text.data() + text.size(); }
    constexpr Word(const String& text) : Word{text.data(), text.data() + text.size()} {}

    [[nodiscard]] constexpr const char* begin() const { return first; }
    [[nodiscard]] constexpr const char* end() const { return last; }
    [[nodiscard]] constexpr bool empty() const { return first == last; }
    [[nodiscard]] constexpr std::size_t size() const { return static_cast<std::size_t>(last - first); }

    /// Takes off, and returns, what comes before the first of two letters.
    constexpr Word take_until(char one, char other) {
        const char* const from = first;
        while (first != last && *first != one && *first != other) { ++first; }
        return {from, first};
    }
    constexpr Word take_until(char letter) { return take_until(letter, letter); }
    /// Takes off the next letter if it is this one.
    constexpr bool skip(char letter) {
        const bool is_next = first != last && *first == letter;
        first += is_next ? 1 : 0;
        return is_next;
    }

    friend constexpr bool operator==(Word a, Word b) {
        if (a.size() != b.size()) { return false; }
        while (!a.empty() && b.skip(*a.first)) { ++a.first; }
        return a.empty();
    }
};

}  // namespace thwack::detail
