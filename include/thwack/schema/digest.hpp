#pragma once

// A number that tells options apart by all that they hold. Plays are named by it.

#include "../base/id.hpp"
#include "../math/color.hpp"
#include "../math/hash.hpp"
#include "../math/time.hpp"
#include "field_info.hpp"

namespace thwack::detail {

THWACK_DETAIL_INLINE u64 bits_of(OptionalId id) { return pair_of(id.given ? 1 : 0, id.value); }

/// Walks a `fields` list. It is a struct of overloads because lambdas would be a template for each field, and slow to
/// compile.
struct Digest {
    u64 sum = 0;

    THWACK_DETAIL_INLINE void add(u64 word) { sum = std::rotl(sum, 29) + word * golden_ratio; }
    THWACK_DETAIL_INLINE void add(Fix value) { add(static_cast<u64>(value.raw())); }
    THWACK_DETAIL_INLINE void add(Duration value) { add(static_cast<u64>(value.flicks())); }
    THWACK_DETAIL_INLINE void add(Color color) { add(u64{color.rgba()}); }
    THWACK_DETAIL_INLINE void add(Id id) { add(u64{id.value}); }
    THWACK_DETAIL_INLINE void add(OptionalId id) { add(bits_of(id)); }

    template <unsigned Size>
    THWACK_DETAIL_INLINE void add(const Padding<Size>& /*zeros*/) {}

    template <Listed T>
    constexpr void add(const T& whole) {
        T::fields(Adder<T>{*this, whole});
    }

private:
    template <class T>
    struct Adder {
        Digest& digest;
        const T& whole;

        template <class Member>
        THWACK_DETAIL_INLINE void operator()(const char* /*name*/, Member T::* member) const {
            if constexpr (Indivisible<Member>) {
                digest.add(whole_digest(whole.*member));
            } else if constexpr (std::is_class_v<Member>) {
                digest.add(whole.*member);
            } else {
                digest.add(static_cast<u64>(whole.*member));
            }
        }
    };
};

/// Scramble it before using its bits.
template <Listed T>
constexpr u64 digest_of(const T& whole) {
    Digest digest;
    digest.add(whole);
    return digest.sum;
}

}  // namespace thwack::detail
