#pragma once

// Lines of a `fields` list that say no more than a member's own name, which is then typed once. Stored data goes by
// these names, so a member that is renamed needs a line in save/former_names.hpp.

/// All of `fields`, and `==`, for a struct of up to ten such members.
#define THWACK_DETAIL_FIELDS(Struct, ...)                                                   \
    static constexpr void fields(auto&& field) { THWACK_DETAIL_LIST(Struct, __VA_ARGS__); } \
    friend constexpr bool operator==(const Struct&, const Struct&) = default

// clang-format off
/// Within a longer `fields`: `field("member", &Struct::member)` for each of up to ten.
#define THWACK_DETAIL_LIST(Struct, ...) THWACK_DETAIL_AGAIN(THWACK_DETAIL_ELEVENTH(__VA_ARGS__, THWACK_DETAIL_10, \
    THWACK_DETAIL_9, THWACK_DETAIL_8, THWACK_DETAIL_7, THWACK_DETAIL_6, THWACK_DETAIL_5, THWACK_DETAIL_4,         \
    THWACK_DETAIL_3, THWACK_DETAIL_2, THWACK_DETAIL_1, 0)(Struct, __VA_ARGS__))
// clang-format on

// Visual Studio's default preprocessor has no __VA_OPT__, and splits __VA_ARGS__ only when it reads them again.
#define THWACK_DETAIL_AGAIN(tokens) tokens
#define THWACK_DETAIL_ELEVENTH(a, b, c, d, e, f, g, h, i, j, chosen, ...) chosen
#define THWACK_DETAIL_1(S, a) field(#a, &S::a)
#define THWACK_DETAIL_2(S, a, b) THWACK_DETAIL_1(S, a), THWACK_DETAIL_1(S, b)
#define THWACK_DETAIL_3(S, a, b, c) THWACK_DETAIL_1(S, a), THWACK_DETAIL_2(S, b, c)
#define THWACK_DETAIL_4(S, a, b, c, d) THWACK_DETAIL_1(S, a), THWACK_DETAIL_3(S, b, c, d)
#define THWACK_DETAIL_5(S, a, b, c, d, e) THWACK_DETAIL_1(S, a), THWACK_DETAIL_4(S, b, c, d, e)
#define THWACK_DETAIL_6(S, a, b, c, d, e, f) THWACK_DETAIL_1(S, a), THWACK_DETAIL_5(S, b, c, d, e, f)
#define THWACK_DETAIL_7(S, a, b, c, d, e, f, g) THWACK_DETAIL_1(S, a), THWACK_DETAIL_6(S, b, c, d, e, f, g)
#define THWACK_DETAIL_8(S, a, b, c, d, e, f, g, h) THWACK_DETAIL_1(S, a), THWACK_DETAIL_7(S, b, c, d, e, f, g, h)
#define THWACK_DETAIL_9(S, a, b, c, d, e, f, g, h, i) THWACK_DETAIL_1(S, a), THWACK_DETAIL_8(S, b, c, d, e, f, g, h, i)
#define THWACK_DETAIL_10(S, a, b, c, d, e, f, g, h, i, j) \
    THWACK_DETAIL_1(S, a), THWACK_DETAIL_9(S, b, c, d, e, f, g, h, i, j)
