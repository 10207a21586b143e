#pragma once

// Matches the names that people type, and finds the nearest to a misspelt one. It needs no heap and no library.

#include "../schema/walk.hpp"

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

constexpr Word trimmed(Word text) {
    while (text.skip(' ') || text.skip('\t')) {}
    while (!text.empty() && (text.last[-1] == ' ' || text.last[-1] == '\t')) { --text.last; }
    return text;
}

/// Its first `most` bytes, or fewer where that would split a UTF-8 character.
constexpr Word start_of(Word text, std::size_t most) {
    std::size_t size = lesser(text.size(), most);
    while (size > 0 && size < text.size() && static_cast<u8>(text.first[size]) >> 6 == 2) { --size; }
    return {text.first, text.first + size};
}

/// Whether TOML takes it in a name that has no quotes.
constexpr bool is_bare_key(char c) {
    return is_digit(c) || c == '_' || c == '-' || (lower_case(c) >= 'a' && lower_case(c) <= 'z');
}

/// For an error, which must hold no control character that could move a terminal's cursor.
constexpr char printable(char c) { return static_cast<u8>(c) < ' ' || c == 0x7F ? '?' : c; }

/// Writes a name without its letter case, hyphens, underscores and spaces, and with "colour" as "color". It stops when
/// `room` is full, and returns how much it wrote.
constexpr std::size_t fold(Word name, char* out, std::size_t room) {
    std::size_t size = 0;
    for (const char c : name) {
        if (size == room) { break; }
        if (!is_filler(c)) { out[size++] = lower_case(c); }
    }
    if (size >= 6 && Word{out + size - 6, out + size} == "colour") {
        out[size - 2] = 'r';
        --size;
    }
    return size;
}

/// A folded name. It is cut at a length that none of the library's own names comes near.
class Folded {
public:
    static constexpr std::size_t room = 48;

    constexpr explicit Folded(Word name) : size_{fold(name, letters_, room)} {}

    [[nodiscard]] constexpr Word word() const { return {letters_, letters_ + size_}; }
    [[nodiscard]] constexpr bool is(Word name) const { return word() == Folded{name}.word(); }

private:
    char letters_[room] = {};
    std::size_t size_;
};

/// Calls `visit(name)` for each of a list of names that is split by spaces.
constexpr void each_name(Word list, Takes<Word> auto visit) {
    while (!list.empty()) {
        visit(list.take_until(' '));
        list.skip(' ');
    }
}

/// The place of a name in such a list, or -1.
constexpr int place_in(Word list, Word name) {
    const Folded wanted{name};
    for (int place = 0; !list.empty(); ++place, list.skip(' ')) {
        if (wanted.is(list.take_until(' '))) { return place; }
    }
    return -1;
}

/// Levenshtein's.
constexpr std::size_t edit_distance(const Folded& one, const Folded& other) {
    const Word b = other.word();
    std::size_t row[Folded::room + 1] = {};
    for (std::size_t j = 0; j <= b.size(); ++j) { row[j] = j; }
    for (const char letter : one.word()) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t replaced = diagonal + (letter == b.first[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = lesser(lesser(row[j], row[j - 1]) + 1, replaced);
        }
    }
    return row[b.size()];
}

/// Of the names that it is offered, the nearest to what was typed, if any is close. A name that was left unfinished,
/// as "heavy" for "heavy_hit", is nearer than one with two letters wrong.
class Suggestion {
public:
    constexpr explicit Suggestion(Word typed) : typed_{typed}, least_{2 * (typed_.word().size() / 3 + 2)} {}

    constexpr void offer(Word name) {
        const Folded offered{name};
        const Word start = typed_.word();
        const bool is_unfinished = start.size() >= 3 && start_of(offered.word(), start.size()) == start;
        const std::size_t distance = lesser(2 * edit_distance(typed_, offered), is_unfinished ? 3 : least_);
        if (distance < least_) {
            least_ = distance;
            nearest_ = name;
        }
    }
    /// Empty if there is none.
    [[nodiscard]] constexpr Word nearest() const { return nearest_; }

private:
    Folded typed_;
    std::size_t least_;  ///< In halves of an edit.
    Word nearest_;
};

}  // namespace thwack::detail
