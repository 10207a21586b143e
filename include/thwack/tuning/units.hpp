#pragma once

// Numbers as designers type them: with a decimal comma, a unit or a per cent sign. It needs no heap and no library.

#include "../base/names.hpp"

namespace thwack::detail {

/// Takes off a space of any of the kinds that a word processor or a keyboard puts before a unit.
constexpr bool skip_space(Word& text) {
    constexpr const char* spaces[] = {" ", "\t", "\xC2\xA0", "\xE2\x80\x89", "\xE2\x80\xAF", "\xE3\x80\x80"};
    for (const Word space : spaces) {
        if (text.size() >= space.size() && Word{text.first, text.first + space.size()} == space) {
            text.first += space.size();
            return true;
        }
    }
    return false;
}

/// Makes a point of the comma in "0,5". It leaves that of "1,500", which may mark thousands.
constexpr bool mend_decimal_comma(char* first, const char* last) {
    Word after{first, last};
    const Word before = after.take_until(',');
    if (!after.skip(',')) { return false; }
    Word whole = trimmed(before);
    take_sign(whole.first, whole.last);
    if (trimmed(after).size() == 3 && !whole.empty() && *whole.first != '0') { return false; }
    first[before.size()] = '.';
    return true;
}

/// A text in two parts: a number, and all that follows its last digit.
class TypedNumber {
public:
    constexpr explicit TypedNumber(Word text) : number_{text} {
        while (!number_.empty() && !is_digit(number_.last[-1]) && number_.last[-1] != '.') { --number_.last; }
        for (Word rest{number_.last, text.last}; !rest.empty() && unit_size_ < Folded::room;) {
            if (!skip_space(rest)) { unit_[unit_size_++] = *rest.first++; }
        }
        if (number_.size() > sizeof(digits_)) { return; }
        for (std::size_t i = 0; i < number_.size(); ++i) { digits_[i] = number_.first[i]; }
        if (mend_decimal_comma(digits_, digits_ + number_.size())) { number_ = {digits_, digits_ + number_.size()}; }
    }
    TypedNumber(const TypedNumber&) = delete;
    TypedNumber& operator=(const TypedNumber&) = delete;

    [[nodiscard]] constexpr Word number() const { return number_; }
    /// Without its spaces.
    [[nodiscard]] constexpr Word unit() const { return {unit_, unit_ + unit_size_}; }

private:
    Word number_;
    char digits_[32] = {};
    char unit_[Folded::room] = {};
    std::size_t unit_size_ = 0;
};

/// What a number in a unit is multiplied and divided by, to give the bits of a Fix.
struct UnitScale {
    i64 times = 0;  ///< Zero for a unit that the field does not take.
    i64 over = 1;
};

/// `own` is the field's `FieldInfo::unit`.
constexpr UnitScale unit_scale(Word unit, Word own) {
    constexpr i64 one = 65536;
    if (unit.empty() || (!own.empty() && Folded{unit}.is(own))) { return {one}; }
    const auto is = [unit](const char* spellings) { return place_in(spellings, unit) >= 0; };
    const Word first_word = own.take_until(' ', '/');
    if (first_word == "pixels") { return {is(own.empty() ? "px pixel pixels" : "px/s px/s\xC2\xB2") ? one : 0}; }
    if (first_word == "hertz") { return {is("hz") ? one : 0}; }
    if (first_word == "semitones") { return {is("st semitone") ? one : 0}; }
    if (first_word == "radians") {
        constexpr i64 million_degrees = 1'143'818'979;  // As the bits of a Fix.
        if (is(own.empty() ? "deg degree degrees \xC2\xB0" : "deg/s \xC2\xB0/s")) {
            return {million_degrees, 1'000'000};
        }
        return {is(own.empty() ? "rad radian" : "rad/s") ? one : 0};
    }
    if (unit == "%" && (first_word.empty() || place_in("factor share ratio chance", first_word) >= 0)) {
        return {one << 16, 100 << 16};
    }
    return {};
}

}  // namespace thwack::detail
