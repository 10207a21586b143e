#pragma once

// The name of a field within a value, such as "fighters[0].health".

#include "../base/text.hpp"

namespace thwack::detail {

/// A chain up the stack, spelled out only when it is needed.
struct Path {
    const Path* parent = nullptr;
    const char* name = "";  ///< None for an element.
    std::size_t index = 0;
    const Text* label = nullptr;  ///< Takes the place of an element's index.

    [[nodiscard]] constexpr Text text() const {
        Text spelled = parent == nullptr ? Text{} : parent->text();
        if (label != nullptr) { return spelled << '[' << label->c_str() << ']'; }
        if (name == nullptr) { return (spelled << '[').digits(index) << ']'; }
        return spelled << (spelled.empty() || *name == '\0' ? "" : ".") << name;
    }
};

}  // namespace thwack::detail
