#pragma once

// Single values, from the text that people type in a tuning file or give to the C API. It needs no heap and no library.
//
// Each of the readers leaves its value as it was when it returns false.

#include "../base/names.hpp"
#include "../feedback/named_id.hpp"
#include "../motion/curve_text.hpp"
#include "../schema/scalar_text.hpp"
#include "color_text.hpp"
#include "units.hpp"

namespace thwack::detail {

/// Room for a value of any type that `is_single`.
using SingleScratch = Scratch<sizeof(Curve)>;

/// A bundle, a beat, tiers or a sequence with every channel off.
template <std::regular T>
inline constexpr T blank{};

/// A record's field by a name that someone has typed, or null.
THWACK_DETAIL_APART const Field* field_called(const Type& record, Word name) {
    const Folded wanted{name};
    for (const Field& field : record.members()) {
        // The first letter spares folding most names.
        if (wanted.word().skip(*field.name) && wanted.is(field.name)) { return &field; }
    }
    return nullptr;
}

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

/// From 2^47 up it is rounded to a whole number.
constexpr bool read_typed(Word text, Amount& value) {
    const Decimal steps = scaled_from(text, 65536, INT64_MAX - 1);
    const Decimal whole = scaled_from(text, 1, INT64_MAX);
    if (!whole.valid && !Folded{text}.is("none")) { return false; }
    value = steps.valid ? Amount::from_parts(0, steps.value) : (whole.valid ? Amount{whole.value} : Amount{});
    return true;
}

/// Any decimal that is a whole number: "10", "+10.0" and "1e1" alike.
THWACK_DETAIL_SHARED bool read_count(Word text, u64& value, u64 most) {
    text = trimmed(text);
    if (!parse_decimal(text.first, text.last, 1).valid) { return false; }
    const bool is_negative = take_sign(text.first, text.last);
    const Word digits = text.take_until('e', 'E');
    i64 whole_digits = text.empty() ? 0 : parse_exponent(text.first + 1, text.last).value;
    for (const char c : Word{digits}.take_until('.')) { whole_digits += is_digit(c) ? 1 : 0; }

    u64 count = 0;
    const auto append = [&count, most](u64 digit) {
        const bool fits = digit <= most && count <= (most - digit) / 10;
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
    value = count;
    return true;
}

/// Zero for what is no unit.
constexpr i64 flicks_in(Word unit) {
    if (place_in("ms msec millisecond milliseconds", unit) >= 0) { return flicks_per_ms; }
    if (place_in("s sec secs second seconds", unit) >= 0) { return flicks_per_second; }
    return place_in("f frame frames", unit) >= 0 ? flicks_per_frame : 0;
}

/// Not negative. Only zero may go without a unit.
constexpr bool read_typed(Word text, Duration& value) {
    const TypedNumber given{text};
    const Word number = given.number();
    Word unit = given.unit();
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

/// The most that an enum, a flag, a whole number or an id of this type can be.
constexpr u64 highest_count(const Type& type) {
    u64 gaps = 0;
    for (const char c : Word{type.choices}) { gaps += c == ' ' ? 1 : 0; }
    if (type.is_enum()) { return gaps; }
    if (type.kind == Kind::boolean) { return 1; }
    if (type.kind == Kind::optional_id) { return UINT32_MAX; }
    return UINT64_MAX >> (64 - 8 * type.size + (type.kind == Kind::integer ? 1 : 0));
}

/// Whether a text is a name for an id, and neither a number nor a word that turns something off.
constexpr bool is_id_name(Word text) {
    const auto first = static_cast<u8>(text.empty() ? ' ' : *text.first);
    if (first < 0x80 && ((first | 0x20) < 'a' || (first | 0x20) > 'z')) { return false; }
    return place_in("none off false", text) < 0;
}

/// Whether a name is a single slip from that of a preset's sound. A number at its end, as in "impact2", is no slip.
constexpr bool is_misspelt_sound(Word name) {
    if (place_in(sfx_names, name) >= 0 || is_digit(name.last[-1])) { return false; }
    const Folded typed{name};
    for (Word rest{sfx_names}; !rest.empty(); rest.skip(' ')) {
        const Folded preset{rest.take_until(' ')};
        int balance = 0;  // Zero when two letters have changed places.
        for (const char letter : typed.word()) { balance += letter * letter; }
        for (const char letter : preset.word()) { balance -= letter * letter; }
        if (edit_distance(typed, preset) <= (balance == 0 ? 2U : 1U)) { return true; }
    }
    return false;
}

/// The `Value::bits` of an enum, a flag, a whole number or an id. An id may be a name.
constexpr bool read_bits(Word text, const Type& type, u64& bits) {
    const auto pick = [&](const char* names, u64 first) {
        const int place = place_in(names, text);
        if (place >= 0) { bits = first + static_cast<u64>(place); }
        return place >= 0;
    };
    if (type.is_enum()) { return pick(type.choices, 0); }
    if (type.kind == Kind::boolean) {
        if (text.skip('-') || !pick("false true no yes off on 0 1", 0)) { return false; }
        bits %= 2;
        return true;
    }
    if (type.kind == Kind::optional_id && pick("none", 0)) { return true; }
    const bool is_id = type.kind >= Kind::id;
    if (const Word name = trimmed(text); is_id && is_id_name(name)) {
        // The only id that may be absent is a sound's.
        if (type.kind == Kind::optional_id && is_misspelt_sound(name)) { return false; }
        bits = id_named(name);
    } else if (!(is_id && pick(sfx_names, first_sfx)) && !read_count(text, bits, highest_count(type))) {
        return false;
    }
    bits |= type.kind == Kind::optional_id ? u64{1} << 32 : 0;
    return true;
}

/// The limits of a field, and its unit. The limits hold a Fix or a signed whole number: a time is held to its own as it
/// is read.
struct FieldRule {
    FieldRange range = {};
    const char* unit = "";

    [[nodiscard]] constexpr bool allows(Value value) const {
        if (value.type->kind != Kind::fix && value.type->kind != Kind::integer) { return true; }
        const double number = value.type->kind == Kind::fix ? typed<Fix>(value).to_double()
                                                            : static_cast<double>(static_cast<i64>(value.bits()));
        return number >= range.low && number <= range.high;
    }
    constexpr void write(Message& out) const {
        // A count's limit may lie past the highest Fix.
        const bool is_wide = range.high > INT16_MAX && range.high <= UINT32_MAX;
        (out << "Allowed: ").decimal(Fix::from_double(range.low).raw(), 65536) << " to ";
        out.decimal(is_wide ? static_cast<i64>(range.high * 65536) : Fix::from_double(range.high).raw(), 65536);
    }
};

constexpr FieldRule rule_of(const Field& field) {
    return field.info != nullptr ? FieldRule{field.info->limits, field.info->unit} : FieldRule{};
}

/// Of one of the terms that a spring may be given in.
constexpr FieldRule spring_rule(Word term) { return {.unit = term == "frequency" ? "hertz" : ""}; }

/// A number, with or without a unit that suits the field's `own`.
constexpr bool read_in_unit(Word text, Word own, Fix& value) {
    const TypedNumber given{text};
    const UnitScale scale = unit_scale(given.unit(), own);
    const Decimal scaled = scaled_from(given.number(), greater<i64>(scale.times, 1), INT32_MAX * scale.over);
    if (scale.times == 0 || !scaled.valid) { return false; }
    value = Fix::from_raw(round_div(scaled.value, scale.over));
    return true;
}

/// Less the "ease" of "easeOutBack".
constexpr const char* curve_name_in(const char* text) { return Folded{start_of(text, 4)}.is("ease") ? text + 4 : text; }

/// Sets a value that `is_single`. If it cannot, `Misread` says why.
THWACK_DETAIL_COLD bool read_text(const char* text, Value value, const FieldRule& rule) {
    const auto read_as = [&](auto read) {
        const bool is_read = read_typed(text, read);
        if (is_read) { set_typed(value, read); }
        return is_read;
    };
    const Type& type = *value.type;
    if (type.is(trait::amount)) { return read_as(Amount{}); }
    if (Fix number; type.kind == Kind::fix) {
        const bool is_read = read_in_unit(text, rule.unit, number);
        if (is_read) { set_typed(value, number); }
        return is_read;
    }
    if (type.kind == Kind::duration) { return read_as(Duration{}); }
    if (type.kind == Kind::color) { return read_as(Color{}); }
    if (Curve curve; type.is(trait::curve) && read_curve(curve, curve_name_in(text))) {
        set_typed(value, curve);
        return true;
    }
    u64 bits = 0;
    if (!type.is_scalar() || !read_bits(text, type, bits)) { return false; }
    value.set_bits(bits);
    return true;
}

/// Gives `write(word)` a value that `is_single`, as a person would type it, and as `read_text` reads it.
template <Takes<Word> Write>
void spell_value(Value value, Write write) {
    const bool is_id = value.type->kind == Kind::id || value.type->kind == Kind::optional_id;
    const Word sfx = is_id ? spelling_in(sfx_names, static_cast<u32>(value.bits()) - first_sfx) : Word{};
    if (value.type->is(trait::curve)) {
        const auto add = [&write](auto part) { write(text_of(part).c_str()); };
        spell_curve(typed<Curve>(value), write, add, add);
    } else {
        write(sfx.empty() ? Word{scalar_text(value).c_str()} : sfx);
    }
}

/// For an error: what a type takes, in place of a text that `read_text` has refused.
struct Misread {
    const char* text;
    const Type& type;
    FieldRule rule;

    /// Whether the text was taken for a name, and not for a number or a curve that has numbers.
    [[nodiscard]] constexpr bool is_name() const {
        Word rest{text};
        rest.take_until('(');
        return type.is_enum() || type.kind == Kind::optional_id || (type.is(trait::curve) && rest.empty());
    }

    THWACK_DETAIL_COLD void write(Message& out) const {
        Choices names{type.is(trait::curve) ? curve_name_in(text) : text};
        if (type.is(trait::curve)) {
            const Word nearest = is_name() ? names.offer_each(names_of(Tag<Ease>{})).nearest() : Word{};
            if (!nearest.empty()) { out << "did you mean " << Shown{nearest} << "? Allowed: "; }
            Curve unread;
            out << read_curve(unread, curve_name_in(text)).message();
        } else if (type.is_enum()) {
            out << names.offer_each(type.choices);
        } else if (type.kind == Kind::optional_id) {
            out << names.offer_each(sfx_names) << ", a name that is less like those, or a whole number from 0 to "
                << highest_count(type);
        } else if (const char* const words = description()) {
            out << "this takes " << words;
            if (type.kind == Kind::fix && *rule.unit != '\0') { out << ". Its unit is: " << rule.unit; }
            if (type.kind == Kind::fix && Word{rule.unit} == "units") { out << " of the game's own, and not pixels"; }
        } else if (rule.range.high < static_cast<double>(highest_count(type))) {
            out << "this takes a whole number. " << rule;
        } else {
            out << "this takes " << (type.kind == Kind::id ? "a name, or " : "") << "a whole number from 0 to "
                << highest_count(type);
        }
    }

private:
    [[nodiscard]] constexpr const char* description() const {
        switch (type.kind) {
        case Kind::boolean: return "true or false";
        case Kind::fix: return "a number from -32767.99998 to 32767.99998, with a point for decimals";
        case Kind::duration:
            return R"(a time of 0 or more with its unit, as in "80 ms", "0.2 s", "4 frames" or "endless")";
        case Kind::color:
            return R"-(a colour as "#RRGGBB", "#RRGGBBAA", "rgb(255, 128, 0)", "white", or 0xRRGGBBAA with all eight digits)-";
        case Kind::record: return "a number, or none";  // An amount.
        default: return highest_count(type) == UINT64_MAX ? "a whole number of 0 or more" : nullptr;
        }
    }
};

}  // namespace thwack::detail
