#pragma once

// Single values, from the text that people type in a tuning file or give to the C API. It needs no heap and no library.
//
// Each `read_typed` leaves its value as it was when it returns false, and `hint_for` then says what is allowed.

#include "../base/names.hpp"
#include "../base/text.hpp"
#include "../feedback/presets.hpp"

namespace thwack::detail {

/// Those of `presets::Sfx`, in order.
inline constexpr const char* sfx_names =
    "impact voice surroundings heavy_layer blast roar stagger thud swing wind_up contact whoosh scuff footstep pickup "
    "hurt heal sting click close_call";

/// A decimal times `scale`. It is not valid beyond `limit`.
constexpr Decimal scaled_from(Word text, i64 scale, i64 limit) {
    text = trimmed(text);
    const Decimal number = parse_decimal(text.first, text.last, scale);
    return static_cast<i64>(magnitude(number.value)) <= limit ? number : Decimal{};
}

constexpr bool read_typed(Word text, Fix& value) {
    const Decimal raw = scaled_from(text, 65536, INT32_MAX);
    if (raw.valid) { value = Fix::from_raw(raw.value); }
    return raw.valid;
}
constexpr const char* hint_for(Tag<Fix> /*unused*/) {
    return "this takes a number from -32767.99998 to 32767.99998, with a point for decimals";
}

/// From 2^47 up it is rounded to a whole number.
constexpr bool read_typed(Word text, Amount& value) {
    const Decimal steps = scaled_from(text, 65536, INT64_MAX - 1);
    const Decimal whole = scaled_from(text, 1, INT64_MAX);
    if (!whole.valid && !Folded{text}.is("none")) { return false; }
    value = steps.valid ? Amount::from_parts(0, steps.value) : (whole.valid ? Amount{whole.value} : Amount{});
    return true;
}
constexpr const char* hint_for(Tag<Amount> /*unused*/) { return "this takes a number, or none"; }

/// Any decimal that is a whole number: "10", "+10.0" and "1e1" alike.
template <Integer T>
constexpr bool read_count(Word text, T& value, u64 most) {
    text = trimmed(text);
    if (!parse_decimal(text.first, text.last, 1).valid) { return false; }
    const bool is_negative = take_sign(text.first, text.last);
    const Word digits = text.take_until('e', 'E');
    i64 whole_digits = text.empty() ? 0 : parse_exponent(text.first + 1, text.last).value;
    for (const char c : Word{digits}.take_until('.')) { whole_digits += is_digit(c) ? 1 : 0; }

    u64 count = 0;
    const auto append = [&count, most](u64 digit) {
        const bool fits = count <= (most - digit) / 10;
        count = count * 10 + digit;
        return fits;
    };
    for (const char c : digits) {
        if (!is_digit(c)) { continue; }
        const bool is_right = whole_digits-- > 0 ? append(static_cast<u64>(c - '0')) : c == '0';
        if (!is_right) { return false; }
    }
    for (; whole_digits > 0 && count > 0; --whole_digits) {
        if (!append(0)) { return false; }
    }
    if (is_negative && count > 0) { return false; }
    value = static_cast<T>(count);
    return true;
}

constexpr bool read_typed(Word text, u64& value) { return read_count(text, value, UINT64_MAX); }
constexpr const char* hint_for(Tag<u64> /*unused*/) { return "this takes a whole number of 0 or more"; }

constexpr bool read_typed(Word text, int& value) { return read_count(text, value, INT32_MAX); }
constexpr const char* hint_for(Tag<int> /*unused*/) { return "this takes a whole number from 0 to 2147483647"; }

constexpr bool read_typed(Word text, bool& value) {
    const int place = text.skip('-') ? -1 : place_in("false true no yes off on 0 1", text);
    if (place >= 0) { value = place % 2 == 1; }
    return place >= 0;
}
constexpr const char* hint_for(Tag<bool> /*unused*/) { return "this takes true or false"; }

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

/// Zero for what is no unit.
constexpr i64 flicks_in(Word unit) {
    if (place_in("ms msec millisecond milliseconds", unit) >= 0) { return flicks_per_ms; }
    if (place_in("s sec secs second seconds", unit) >= 0) { return flicks_per_second; }
    return place_in("f frame frames", unit) >= 0 ? flicks_per_frame : 0;
}

/// Not negative. Only zero may go without a unit.
constexpr bool read_typed(Word text, Duration& value) {
    Word number = text;
    while (!number.empty() && !is_digit(number.last[-1]) && number.last[-1] != '.') { --number.last; }
    char letters[Folded::room] = {};
    Word unit{letters, letters};
    for (Word rest{number.last, text.last}; !rest.empty() && unit.size() < Folded::room;) {
        if (!skip_space(rest)) { letters[unit.last++ - letters] = *rest.first++; }
    }
    if (number.empty()) {
        const bool is_negative = unit.skip('-');
        unit.skip('+');
        const bool is_endless = !is_negative && place_in("endless forever inf", unit) >= 0;
        if (is_endless) { value = endless; }
        return is_endless;
    }
    const i64 scale = flicks_in(unit);
    const Decimal flicks = scaled_from(number, scale == 0 ? flicks_per_second : scale, INT64_MAX - 1);
    if (!flicks.valid || flicks.value < 0 || (scale == 0 && flicks.value != 0)) { return false; }
    value = Duration::from_flicks(flicks.value);
    return true;
}
constexpr const char* hint_for(Tag<Duration> /*unused*/) {
    return R"(this takes a time of 0 or more with its unit, as in "80 ms", "0.2 s", "4 frames" or "endless")";
}

/// Six digits after 0x could be either end of the word, so they are refused.
constexpr bool read_typed(Word text, Color& value) {
    const Folded plain{text};
    Word digits = plain.word();
    const bool has_hash = digits.skip('#');
    if (!has_hash && !(digits.skip('0') && digits.skip('x'))) { return false; }
    const bool is_opaque = has_hash && digits.size() == 6;
    if (!is_opaque && digits.size() != 8) { return false; }
    u32 number = 0;
    for (const char c : digits) {
        if (!is_digit(c) && (c < 'a' || c > 'f')) { return false; }
        number = number << 4 | static_cast<u32>(is_digit(c) ? c - '0' : c - 'a' + 10);
    }
    value = is_opaque ? Color::rgb(number) : Color{number};
    return true;
}
constexpr const char* hint_for(Tag<Color> /*unused*/) {
    return R"(this takes a colour as "#RRGGBB", "#RRGGBBAA" or 0xRRGGBBAA, with all eight digits)";
}

/// A number, or the name of a preset's sound.
constexpr bool read_typed(Word text, Id& value) {
    const int place = place_in(sfx_names, text);
    if (place < 0) { return read_count(text, value.value, UINT32_MAX); }
    value = static_cast<u32>(presets::Sfx::impact) + static_cast<u32>(place);
    return true;
}
constexpr const char* hint_for(Tag<Id> /*unused*/) { return "this takes a whole number from 0 to 4294967295"; }

/// A sound's id.
constexpr bool read_typed(Word text, OptionalId& value) {
    Id id;
    const bool is_none = Folded{text}.is("none");
    if (!is_none && !read_typed(text, id)) { return false; }
    value = is_none ? OptionalId{} : OptionalId{id};
    return true;
}

template <Spelled T>
constexpr bool read_typed(Word text, T& value) {
    const int place = place_in(names_of(Tag<T>{}), text);
    if (place >= 0) { value = static_cast<T>(place); }
    return place >= 0;
}

/// As the text of a curve with numbers has.
constexpr bool has_bracket(Word text) {
    text.take_until('(');
    return !text.empty();
}

/// The named ease that a text may have been meant for, or nothing.
constexpr Word nearest_ease(Word text) {
    Suggestion suggestion{text};
    each_name(names_of(Tag<Ease>{}), [&suggestion](Word name) { suggestion.offer(name); });
    return has_bracket(text) ? Word{} : suggestion.nearest();
}

constexpr bool is_within(Fix value, const FieldRange& limits) {
    return value.to_double() >= limits.low && value.to_double() <= limits.high;
}
constexpr bool is_within(int value, const FieldRange& limits) { return value >= limits.low && value <= limits.high; }
/// The types whose fields have limits of their own.
template <class T>
concept Limited = std::same_as<T, Fix> || std::same_as<T, int>;

/// For a value that is not within them.
constexpr Text hint_for(const FieldRange& limits) {
    Text hint;
    return hint << "Allowed: " << text_of(Fix::from_double(limits.low)).c_str() << " to "
                << text_of(Fix::from_double(limits.high)).c_str();
}

}  // namespace thwack::detail
