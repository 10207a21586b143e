#pragma once

// Part of an array, without the cost of including <span>.

#include "../math/integer.hpp"

namespace thwack::detail {

template <class T>
struct Span {
    T* first = nullptr;
    int count = 0;

    [[nodiscard]] THWACK_DETAIL_INLINE bool has(int index) const { return index >= 0 && index < count; }
    THWACK_DETAIL_INLINE T& operator[](int index) const { return first[index]; }
    [[nodiscard]] THWACK_DETAIL_INLINE T* begin() const { return first; }
    [[nodiscard]] THWACK_DETAIL_INLINE T* end() const { return first + count; }
};

}  // namespace thwack::detail
