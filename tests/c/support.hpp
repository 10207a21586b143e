#pragma once

// For tests that call the C API.

#include <thwack/thwack.h>

#include <cstring>
#include <limits>

#include "../support.hpp"

inline constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
inline constexpr double infinity = std::numeric_limits<double>::infinity();

inline void succeeds(const ThwackResult& result) {
    REQUIRE(std::string{result.message} == std::string{});
    REQUIRE(result.error == THWACK_OK);
}

/// It is refused with this error, and its message holds these words.
inline void refuses(const ThwackResult& result, int error, const std::string& words) {
    const std::string message = result.message;
    CAPTURE(message);
    CAPTURE(words);
    CHECK(result.error == error);
    CHECK(message.find(words) != std::string::npos);
}

template <class T>
bool same_bytes(const T& one, const T& other) {
    return std::memcmp(std::as_bytes(std::span{&one, 1}).data(), std::as_bytes(std::span{&other, 1}).data(),
                       sizeof(T)) == 0;
}

inline ThwackState c_state() {
    ThwackState feel;
    succeeds(thwack_state_init(&feel, sizeof(feel), nullptr));
    return feel;
}

inline ThwackBundle c_bundle(const char* preset = nullptr) {
    ThwackBundle bundle;
    succeeds(thwack_bundle_init(&bundle, sizeof(bundle), preset));
    return bundle;
}

/// A fingerprint covers every field.
inline bool holds_the_same(const ThwackBundle& bundle, const Bundle& expected) {
    const ThwackState feel = c_state();
    const ThwackBundle* const list[] = {&bundle};
    std::uint64_t print = 0;
    succeeds(thwack_fingerprint(&feel, list, 1, &print));
    return print == fingerprint(State{}, std::span{&expected, 1});
}
