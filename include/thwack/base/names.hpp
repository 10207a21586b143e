#pragma once

// Matches the names that people type, and finds the nearest to a misspelt one. It needs no heap and no library.

#include "text.hpp"

namespace thwack::detail {

constexpr Word trimmed(Word text) {
    while (text.skip(' ') || text.skip('\t')) {}
    while (!text.empty() && (text.last[-1] == ' ' || text.last[-1] == '\t')) { --text.last; }
    return text;
}

/// Its first `most` bytes, or fewer where that would split a UTF-8 character.
constexpr Word start_of(Word text, std::size_t most) {
    std::size_t size = lesser(text.size(), most);
    while (size > 0 && size < text.size() && is_mid_character(text.first[size])) { --size; }
    return {text.first, text.first + size};
}

/// Whether TOML takes it in a name that has no quotes.
constexpr bool is_bare_key(char c) {
    return is_digit(c) || c == '_' || c == '-' || (lower_case(c) >= 'a' && lower_case(c) <= 'z');
}

/// What someone typed, for an error: cut short, and with no control character that could move a terminal's cursor.
struct Shown {
    Word text;
    bool has_quotes = true;

    THWACK_DETAIL_SHARED void write(Message& out) const {
        const char* const quote = has_quotes ? "\"" : "";
        const Word start = start_of(text, has_quotes ? 48 : 240);
        out << quote;
        for (const char c : start) { out << (static_cast<u8>(c) < ' ' || c == 0x7F ? '?' : c); }
        out << (start.size() < text.size() ? "..." : "") << quote;
    }
};

/// Writes a name without its letter case, hyphens, underscores and spaces, and with "colour" as "color". It stops when
/// `room` is full, and returns how much it wrote.
THWACK_DETAIL_SHARED std::size_t fold(Word name, char* out, std::size_t room) {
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
    [[nodiscard]] THWACK_DETAIL_SHARED bool is(Word name) const { return word() == Folded{name}.word(); }

private:
    char letters_[room] = {};
    std::size_t size_;
};

/// The place of a name in a list that is split by spaces, or -1.
THWACK_DETAIL_SHARED int place_in(Word list, Word name) {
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

/// For an error: the names that are allowed, after the nearest to what was typed if any is close. A name that was left
/// unfinished, as "heavy" for "heavy_hit", is nearer than one with two letters wrong.
class Choices {
public:
    THWACK_DETAIL_SHARED explicit Choices(Word typed) : typed_{typed}, least_{2 * (typed_.word().size() / 3 + 2)} {}
    Choices(const Choices&) = delete;
    Choices& operator=(const Choices&) = delete;

    /// The name must outlive this.
    THWACK_DETAIL_SHARED void offer(Word name) {
        all_ << (all_.empty() ? "" : ", ") << Shown{name, false};
        const Folded offered{name};
        const Word start = typed_.word();
        const bool is_unfinished = start.size() >= 3 && start_of(offered.word(), start.size()) == start;
        const std::size_t distance = lesser(2 * edit_distance(typed_, offered), is_unfinished ? 3 : least_);
        if (distance < least_) {
            least_ = distance;
            nearest_ = name;
        }
    }
    /// From a list that is split by spaces.
    THWACK_DETAIL_SHARED Choices& offer_each(Word list) {
        for (; !list.empty(); list.skip(' ')) { offer(list.take_until(' ')); }
        return *this;
    }

    /// Empty if there is none.
    [[nodiscard]] constexpr Word nearest() const { return nearest_; }

    THWACK_DETAIL_SHARED void write(Message& out) const {
        if (!nearest_.empty()) { out << "did you mean " << Shown{nearest_} << "? "; }
        out << "Allowed: " << all_.c_str();
    }

private:
    Folded typed_;
    std::size_t least_;  // In halves of an edit.
    Word nearest_;
    char letters_[720] = {};
    Message all_{letters_, sizeof(letters_)};
};

}  // namespace thwack::detail
