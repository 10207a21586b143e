#pragma once

// The number by which a save names a field.

#include <cstddef>

#include "../math/integer.hpp"

namespace thwack::detail {

/// The 32-bit FNV-1a hash of a name such as "life.age" or "players[2]", built up a part at a time.
class NameId {
public:
    [[nodiscard]] constexpr u32 value() const { return hash_; }

    [[nodiscard]] constexpr NameId then(char letter) const {
        NameId longer;
        longer.hash_ = (hash_ ^ static_cast<u8>(letter)) * prime;
        longer.empty_ = false;
        return longer;
    }
    [[nodiscard]] constexpr NameId field(const char* name) const {
        NameId longer = empty_ ? *this : then('.');
        longer.empty_ = empty_ && *name == '\0';
        for (; *name != '\0'; ++name) { longer.hash_ = (longer.hash_ ^ static_cast<u8>(*name)) * prime; }
        return longer;
    }
    /// No array in a row has more than ten elements.
    [[nodiscard]] constexpr NameId element(std::size_t index) const {
        return then('[').then(static_cast<char>('0' + index)).then(']');
    }

private:
    static constexpr u32 prime = 0x01000193;

    u32 hash_ = 0x811C9DC5;
    bool empty_ = true;
};

constexpr u32 name_id(const char* name) { return NameId{}.field(name).value(); }

}  // namespace thwack::detail
