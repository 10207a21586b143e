#pragma once

// A value as TOML, in the unit and the quotes of the one that it replaces.

#include <cmath>

#include "carry_over.hpp"
#include "value_text.hpp"

namespace thwack::detail {

inline std::string toml_value(Value value) {
    const Kind kind = value.type->kind;
    const std::string text = typed_text(value);
    const bool is_too_wide = kind == Kind::natural && value.bits() > INT64_MAX;
    const bool is_number = (is_digit(text[0]) || text[0] == '-') && kind != Kind::duration && !is_too_wide;
    return is_number || kind == Kind::boolean ? text : '"' + text + '"';
}

/// A number or a time, with what follows the number in `old`. Empty if no short decimal gives its bits.
inline std::string in_unit_of(const std::string& old, Value value, const FieldRule& rule) {
    const auto size_of_value = [](Value number) {
        return number.type->kind == Kind::fix ? typed<Fix>(number).to_double() : typed<Duration>(number).to_double();
    };
    const std::size_t last_digit = old.find_last_of("0123456789");
    if (last_digit == std::string::npos) { return ""; }
    const std::string unit = old.substr(last_digit + 1);
    SingleScratch room;
    const Value read = room.as(*value.type);
    if (!misread("10000" + unit, read, rule).empty()) { return ""; }
    const double count = size_of_value(value) / size_of_value(read) * 10000;
    for (i64 scale = 1; scale <= 1'000'000'000 && std::abs(count) < 1e9; scale *= 10) {
        std::string text = Text{}.decimal(std::llround(count * static_cast<double>(scale)), scale).c_str() + unit;
        if (misread(text, read, rule).empty() && is_same_value(read, value)) { return text; }
    }
    return "";
}

/// `old` is what the file says there, and `quote` is its first character.
inline std::string respelt(const std::string& old, char quote, Value value, const FieldRule& rule) {
    const Kind kind = value.type->kind;
    const bool is_quoted = quote == '"' || quote == '\'';
    std::string text = toml_value(value);
    if (kind == Kind::color) {
        text = typed_text(value);
        if (!is_quoted) { return "0x" + text.substr(1); }
        if (old.size() != text.size() && text.ends_with("FF")) { text.resize(7); }
        return quote + text + quote;
    }
    if (!is_quoted) { return text; }
    if (kind == Kind::fix || kind == Kind::duration) {
        if (const std::string kept = in_unit_of(old, value, rule); !kept.empty()) { return quote + kept + quote; }
    }
    if (text[0] == '"') { text.front() = text.back() = quote; }
    return text;
}

}  // namespace thwack::detail
