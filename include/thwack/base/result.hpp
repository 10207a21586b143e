#pragma once

// How a call says that it was refused.

#include "../math/integer.hpp"

namespace thwack {

/// Why a call was refused.
enum class Refusal : unsigned char {
    none,              ///< It succeeded.
    bad_setting,       ///< A setting is out of range.
    not_a_save,        ///< The bytes do not begin as a save does.
    truncated,         ///< The save is shorter than it says.
    damaged,           ///< The integrity check fails.
    newer_version,     ///< A later release wrote the save.
    too_large,         ///< The save has more rows than this capacity holds.
    invalid_state,     ///< The save is whole, but no state could have written it.
    not_enough_focus,  ///< The meter holds less than the cost.
    no_such_player,    ///< The state has no player with that number.
};

namespace detail {
constexpr const char* names_of(Tag<Refusal> /*unused*/) {
    return "none bad_setting not_a_save truncated damaged newer_version too_large invalid_state not_enough_focus "
           "no_such_player";
}
}  // namespace detail

/// What came of a call that can be refused. True on success. Its texts are literals, so they outlive it.
class [[nodiscard]] Result {
public:
    /// Success.
    constexpr Result() = default;
    /// It keeps the pointers and copies no text. `where` becomes `field()`.
    constexpr Result(Refusal why, const char* text, const char* where = "")
        : refusal_{why}, message_{text}, field_{where} {}

    /// True on success.
    constexpr explicit operator bool() const { return refusal_ == Refusal::none; }
    /// The cause, for code to branch on.
    [[nodiscard]] constexpr Refusal refusal() const { return refusal_; }
    /// The cause in words, or "ok".
    [[nodiscard]] constexpr const char* message() const { return message_; }
    /// The setting or table at fault, or "".
    [[nodiscard]] constexpr const char* field() const { return field_; }

private:
    Refusal refusal_ = Refusal::none;
    const char* message_ = "ok";
    const char* field_ = "";
};

}  // namespace thwack
