#pragma once

// A bundle or a sequence as C++ source.

#include "carry_over.hpp"
#include "tuning.hpp"

namespace thwack {
namespace detail {

/// A name as an identifier. The ending keeps it clear of keywords and macros.
inline std::string cpp_identifier(std::string_view name, const std::string& ending) {
    std::string made;
    for (const char c : name) {
        const bool is_word = is_bare_key(c) && !is_filler(c);
        if (is_word || (!made.empty() && made.back() != '_')) { made += is_word ? c : '_'; }
    }
    if (made.empty() || is_digit(made.front())) { made.insert(0, "my_"); }
    return made + (made.back() == '_' ? ending : "_" + ending);
}

/// As in "... [with T = thwack::Aim]" or "...<enum thwack::Aim>(void)".
template <class T>
const char* signature_with() {
    return THWACK_DETAIL_SIGNATURE;
}

using EnumNames = std::map<const Type*, std::string>;

/// Adds the C++ name of each enum within the member of a bundle at `path`. If the compiler does not tell a name, it
/// goes by the path.
template <class T>
void name_enums(EnumNames& names, const std::string& path) {
    if constexpr (Spelled<T>) {
        const std::string_view signature = signature_with<T>();
        Word name = signature.substr(lesser(signature.rfind("thwack::"), signature.size()));
        names.emplace(&type_of<T>, name.empty() ? "decltype(" + path + ")" : string_of(name.take_until(']', '>')));
    } else if constexpr (std::is_array_v<T>) {
        name_enums<std::remove_extent_t<T>>(names, path + "[0]");
    } else if constexpr (HasFields<T>) {
        T::fields([&]<class Member>(const char* name, Member T::* /*member*/) {
            name_enums<Member>(names, path + "." + name);
        });
    }
}

inline std::string cpp_curve(const std::string& text) {
    const std::size_t bracket = text.find('(');
    if (bracket == std::string::npos) { return text == "none" ? "thwack::Curve::none()" : "thwack::Ease::" + text; }
    const std::string numbers = "{" + text.substr(bracket + 1, text.size() - bracket - 2) + "}";
    if (text.starts_with("cubic_bezier")) { return "thwack::CubicBezier" + numbers; }
    return text.starts_with("keys") ? "thwack::Curve::keys(" + numbers + ")" : "thwack::Curve::" + text;
}

/// Of a value that `is_single`.
inline std::string cpp_literal(Value value, const EnumNames& enums) {
    if (value.type->is(trait::curve)) { return cpp_curve(typed_text(value)); }
    std::string text = scalar_text(value).c_str();
    if (value.type->is_enum()) { return enums.at(value.type) + "::" + text; }
    const auto id = static_cast<u32>(value.type->is_scalar() ? value.bits() : 0);
    switch (value.type->kind) {
    case Kind::fix: return text + "_fx";
    case Kind::duration: return text == "endless" ? "thwack::endless" : text.replace(text.find(' '), 1, "_");
    case Kind::color: return '"' + text + '"';
    case Kind::id:
    case Kind::optional_id: return id > 0xFFFF ? (Text{} << "0x").digits(id, 16).c_str() : text;
    default: return text;
    }
}

/// Names only the fields that differ from `usual`, which is what `{}` gives. Within a channel that is not known, so
/// there it is null, and all are named.
inline std::string cpp_initialiser(Value value, Value usual, const EnumNames& enums, const std::string& margin = "\n") {
    const Type& type = *value.type;
    if (type.is_single()) { return cpp_literal(value, enums); }
    const bool has_lines = type.has(trait::bundle);  // One for each field or beat.
    const std::string inner = has_lines ? margin + "    " : margin;
    const std::string gap = has_lines ? inner : (type.kind == Kind::array ? margin + "           " : " ");
    std::string text;
    const auto add = [&](const std::string& part) {
        text += (text.empty() ? (has_lines ? gap : "") : "," + gap) + part;
    };
    for (u32 i = 0; type.kind == Kind::array && i < length_before(usual.at(0), value); ++i) {
        add(cpp_initialiser(value.at(i), usual.at(i), enums, inner));
    }
    for (const Field& field : type.members()) {
        if (usual.type != nullptr && is_same_value(value[field], usual[field])) { continue; }
        const bool knows_usual = has_lines && !field.type->is(trait::vector);
        add((type.is(trait::vector) ? "" : "." + std::string{field.name} + " = ") +
            cpp_initialiser(value[field], knows_usual ? usual[field] : Value{}, enums, inner));
    }
    return "{" + text + "}";
}

template <Listed T>
std::string cpp_definition(const std::string& type, const std::string& identifier, const T& value) {
    const T usual;
    EnumNames enums;
    name_enums<T>(enums, type + "{}");
    return "using namespace thwack::literals;\ninline constexpr " + type + " " + identifier +
           cpp_initialiser(value_of(value), value_of(usual), enums) + ";\n";
}

}  // namespace detail

/// C++ that defines the same bundle as a constant, such as `punch_bundle` for "punch". The name reaches the code only
/// as letters and digits, so nothing in a file can become code.
template <class Lazy = void>
[[nodiscard]] std::string write_cpp(std::string_view name, const Bundle& bundle) {
    using namespace detail;
    return cpp_definition<Later<Bundle, Lazy>>("thwack::Bundle", cpp_identifier(name, "bundle"), bundle);
}

/// The same for a sequence, such as `finale_sequence` for "finale".
template <std::same_as<Sequence> T>
[[nodiscard]] std::string write_cpp(std::string_view name, const T& sequence) {
    return detail::cpp_definition("thwack::Sequence", detail::cpp_identifier(name, "sequence"), sequence);
}

}  // namespace thwack
