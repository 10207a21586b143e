#pragma once

// Sets and reads one field of a bundle, of whatever type. It takes what a tuning file takes.

#include "../motion/curve_text.hpp"
// After it, so that a compiler in an older mode stops there.
#include "../tuning/typed_value.hpp"
#include "values.hpp"

namespace thwack::detail::c {

struct FieldAccess;

struct Field {
    Word path = {};
    void* value = nullptr;
    FieldRange limits = {};
    const FieldAccess* access = nullptr;

    [[nodiscard]] Message refuse(Call& call, i32 error) const { return call.refuse(error) << Quoted{path} << ": "; }
};

/// Each of these refuses the call, or does its work.
struct FieldAccess {
    void (*set_number)(Call&, const Field&, double);
    void (*set_text)(Call&, const Field&, const char*);
    void (*set_color)(Call&, const Field&, Color);
    void (*get_number)(Call&, const Field&, double&);
};

/// The names that thwack.h has constants for.
template <class T>
concept Numbered = std::same_as<T, Priority> || std::same_as<T, Late> || std::same_as<T, Clock>;

template <class T>
concept Numeric = Numbered<T> || (!Spelled<T> && !std::same_as<T, Color> && !std::same_as<T, Curve>);

template <class T>
void refuse_type(Call& call, const Field& field) {
    Message message = field.refuse(call, THWACK_ERROR_WRONG_TYPE);
    if constexpr (Numeric<T>) {
        message << "this holds a number";
    } else if constexpr (std::same_as<T, Color>) {
        message << "this holds a colour, which is set as a colour or as text";
    } else {
        message << "this holds " << (Spelled<T> ? "a name" : "a curve") << ", which is set as text";
    }
}

/// A number must lie within its field's limits.
template <class T>
void store(Call& call, const Field& field, const T& value) {
    if constexpr (Limited<T>) {
        if (!is_within(value, field.limits)) {
            field.refuse(call, THWACK_ERROR_BAD_VALUE)
                << "found " << text_of(value).c_str() << ". " << hint_for(field.limits).c_str();
            return;
        }
    }
    *static_cast<T*>(field.value) = value;
}

/// The whole numbers that a type takes.
template <class T>
inline constexpr i64 lowest_whole = std::same_as<T, OptionalId> ? THWACK_NOBODY : 0;
template <class T>
inline constexpr i64 highest_whole = std::same_as<T, bool> ? 1 : (std::same_as<T, int> ? INT32_MAX : i64{UINT32_MAX});
template <Numbered T>
inline constexpr i64 highest_whole<T> = highest_of<T>();

template <class T>
void set_number(Call& call, const Field& field, double number) {
    if constexpr (!Numeric<T>) {
        refuse_type<T>(call, field);
    } else if (is_nan(number)) {
        field.refuse(call, THWACK_ERROR_NOT_A_NUMBER) << "the value is NaN";
    } else if constexpr (std::same_as<T, Fix>) {
        if (is_finite(number) && number > -32768 && number < 32768) { return store(call, field, convert<T>(number)); }
        field.refuse(call, THWACK_ERROR_BAD_VALUE) << "this takes a number from -32767.99998 to 32767.99998";
    } else if constexpr (std::same_as<T, Duration>) {
        if (convert<T>(number) >= Duration{}) { return store(call, field, convert<T>(number)); }
        field.refuse(call, THWACK_ERROR_BAD_VALUE) << "this takes a time of 0 seconds or more";
    } else {
        const bool fits = is_finite(number) && number >= lowest_whole<T> && number <= highest_whole<T>;
        const i64 whole = fits ? static_cast<i64>(number) : 0;
        if (fits && static_cast<double>(whole) == number) { return store(call, field, convert<T>(whole)); }
        field.refuse(call, THWACK_ERROR_BAD_VALUE)
            << "this takes a whole number from " << lowest_whole<T> << " to " << highest_whole<T>;
    }
}

/// For a text that `read_curve` has refused.
inline i32 curve_error(Word text) { return has_bracket(text) ? THWACK_ERROR_BAD_VALUE : THWACK_ERROR_UNKNOWN_NAME; }

inline void explain_curve(Message message, Word text, const Result& refusal) {
    const Word nearest = nearest_ease(text);
    message << "found " << Quoted{text} << ": ";
    if (nearest.empty()) {
        message << refusal.message();
    } else {
        message << "did you mean " << Quoted{nearest} << "?";
    }
}

template <class T>
void set_text(Call& call, const Field& field, const char* text) {
    const auto refuse = [&](i32 error) { return field.refuse(call, error) << "found " << Quoted{text} << ": "; };
    const auto offer = [&](const char* names) {
        refuse(THWACK_ERROR_UNKNOWN_NAME).choices(text, [names](auto visit) { each_name(names, visit); });
    };
    T value{};
    if constexpr (std::same_as<T, Curve>) {
        const Result result = read_curve(value, text);
        if (result) { return store(call, field, value); }
        explain_curve(field.refuse(call, curve_error(text)), text, result);
    } else if (read_typed(text, value)) {
        store(call, field, value);
    } else if constexpr (Spelled<T>) {
        offer(names_of(Tag<T>{}));
    } else if constexpr (std::same_as<T, OptionalId>) {
        offer(sfx_names);
    } else {
        refuse(THWACK_ERROR_BAD_VALUE) << hint_for(Tag<T>{});
    }
}

template <class T>
void set_color(Call& call, const Field& field, Color color) {
    if constexpr (std::same_as<T, Color>) {
        store(call, field, color);
    } else {
        refuse_type<T>(call, field);
    }
}

template <class T>
void get_number(Call& call, const Field& field, double& number) {
    const T& value = *static_cast<const T*>(field.value);
    if constexpr (!Numeric<T>) {
        refuse_type<T>(call, field);
    } else if constexpr (std::same_as<T, Fix> || std::same_as<T, Duration>) {
        number = give<double>(value);
    } else {
        number = static_cast<double>(give<i64>(value));
    }
}

template <class T>
inline constexpr FieldAccess access_to{set_number<T>, set_text<T>, set_color<T>, get_number<T>};

}  // namespace thwack::detail::c
