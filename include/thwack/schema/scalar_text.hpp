#pragma once

// A scalar of any type, as text.

#include "../base/text.hpp"
#include "type_of.hpp"

namespace thwack::detail {

/// Of a scalar or an amount.
THWACK_DETAIL_LAZY THWACK_DETAIL_SHARED Text scalar_text(Value value) {
    const Type& type = *value.type;
    if (type.is(trait::amount)) { return text_of(typed<Amount>(value)); }
    const u64 bits = value.bits();
    if (const Spelling name = spelling_in(type.choices, bits); name.size > 0) { return Text{} << name; }
    switch (type.kind) {
    case Kind::integer: return text_of(static_cast<i64>(bits));
    case Kind::boolean: return text_of(bits != 0);
    case Kind::float32: return text_of(typed<float>(value));
    case Kind::float64: return text_of(typed<double>(value));
    case Kind::fix: return text_of(typed<Fix>(value));
    case Kind::duration:
    case Kind::time: return text_of(typed<Duration>(value));
    case Kind::color: return text_of(typed<Color>(value));
    case Kind::optional_id: return text_of(typed<OptionalId>(value));
    default: return text_of(bits);
    }
}

}  // namespace thwack::detail
