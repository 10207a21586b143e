#pragma once

// A scalar of any type, as text.

#include "../base/text.hpp"
#include "type_of.hpp"

namespace thwack::detail {

/// A desync in a float is usually in its last bit, so the bits go with the rough value.
constexpr Text float_text(double value) {
    return (text_of(Fix::from_double(value)) << " (double 0x").digits(std::bit_cast<u64>(value), 16, 16) << ')';
}

/// Of a scalar or an amount.
THWACK_DETAIL_LAZY THWACK_DETAIL_SHARED Text scalar_text(Value value) {
    const Type& type = *value.type;
    if (type.is(trait::amount)) { return text_of(typed<Amount>(value)); }
    const u64 bits = value.bits();
    if (const Word name = spelling_in(type.choices, bits); !name.empty()) { return Text{} << name; }
    switch (type.kind) {
    case Kind::integer: return Text{}.decimal(static_cast<i64>(bits), 1);
    case Kind::boolean: return Text{} << (bits != 0 ? "true" : "false");
    case Kind::float32: return float_text(static_cast<double>(typed<float>(value)));
    case Kind::float64: return float_text(typed<double>(value));
    case Kind::fix: return text_of(typed<Fix>(value));
    case Kind::duration:
    case Kind::time: return text_of(typed<Duration>(value));
    case Kind::color: return text_of(typed<Color>(value));
    case Kind::optional_id: return typed<OptionalId>(value).given ? Text{} << static_cast<u32>(bits) : Text{} << "none";
    default: return Text{}.digits(bits);
    }
}

}  // namespace thwack::detail
