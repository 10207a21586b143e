#include <array>
#include <cmath>
#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/easing.hpp>

#include "rows.hpp"

namespace {

constexpr double inputs = 4096;

void add_functions(Rows& rows) {
    const auto add = [&rows](const char* name, const std::vector<Fix>& values, auto ours, auto libm) {
        rows.push_back({name, "libm float", inputs, over(values, ours), over(floats_of(values), libm)});
    };
    add(
        "sin within 100 radians", random_fixes(-100_fx, 100_fx), [](Fix x) { return sin(x); },
        [](float x) { return std::sin(x); });
    const std::vector<Fix> angles = random_fixes(Fix::lowest(), Fix::highest());
    rows.push_back({"sin of any Fix", "libm float", inputs, over(angles, [](Fix x) { return sin(x); }),
                    over(floats_of(angles), [](float x) { return std::sin(x); })});
    add("exp2", random_fixes(-14_fx, 14_fx), [](Fix x) { return exp2(x); }, [](float x) { return std::exp2(x); });
    add(
        "sqrt", random_fixes(0_fx, Fix::highest()), [](Fix x) { return sqrt(x); },
        [](float x) { return std::sqrt(x); });

    Rng rng{2};
    const auto points =
        converted(random_fixes(-500_fx, 500_fx), [&rng](Fix x) { return Vec2{x, rng.between(-500_fx, 500_fx)}; });
    const Work ours = over(points, [](Vec2 p) { return atan2(p.y, p.x); });
    rows.push_back({"atan2", "libm float", inputs, ours,
                    over(converted(points, to<glm::vec2>), [](glm::vec2 p) { return std::atan2(p.y, p.x); })});
}

void add_eases(Rows& rows) {
    const std::vector<Fix> values = random_fixes(0_fx, 1_fx);
    rows.push_back({"six eases known at compile time", "glm's float easings", inputs,
                    over(values,
                         [](Fix t) {
                             return std::array{ease(Ease::out_cubic, t),   ease(Ease::out_back, t),
                                               ease(Ease::out_elastic, t), ease(Ease::in_out_sine, t),
                                               ease(Ease::out_expo, t),    ease(Ease::out_bounce, t)};
                         }),
                    over(floats_of(values), [](float t) {
                        return std::array{glm::cubicEaseOut(t),  glm::backEaseOut(t),        glm::elasticEaseOut(t),
                                          glm::sineEaseInOut(t), glm::exponentialEaseOut(t), glm::bounceEaseOut(t)};
                    })});
}

float glm_ease(Ease curve, float t) {
    switch (curve) {
    case Ease::out_cubic: return glm::cubicEaseOut(t);
    case Ease::out_back: return glm::backEaseOut(t);
    case Ease::out_elastic: return glm::elasticEaseOut(t);
    case Ease::in_out_sine: return glm::sineEaseInOut(t);
    case Ease::out_expo: return glm::exponentialEaseOut(t);
    default: return glm::bounceEaseOut(t);
    }
}

/// The curves are data, as in a bundle, so each call goes through a switch.
void add_chosen_eases(Rows& rows) {
    const std::vector<Fix> values = random_fixes(0_fx, 1_fx);
    const auto six = [](auto function) {
        const std::vector curves{Ease::out_cubic,   Ease::out_back, Ease::out_elastic,
                                 Ease::in_out_sine, Ease::out_expo, Ease::out_bounce};
        return [curves, function]<class T>(T t) {
            std::array<T, 6> results{};
            for (std::size_t i = 0; i < results.size(); ++i) { results[i] = function(curves[i], t); }
            return results;
        };
    };
    rows.push_back({"six eases chosen at run time", "glm's, chosen the same way", inputs,
                    over(values, six([](Ease curve, Fix t) { return ease(curve, t); })),
                    over(floats_of(values), six([](Ease curve, float t) { return glm_ease(curve, t); }))});
}

/// Its constants are worked out beforehand, as Spring's are.
struct FloatSpring {
    float target = 100;
    float decay = 6.69F;
    float turning = 30.69F;
    float cosine_part = -100;
    float sine_part = -21.8F;

    [[nodiscard]] float value(float t) const {
        return target +
               std::exp(-decay * t) * (cosine_part * std::cos(turning * t) + sine_part * std::sin(turning * t));
    }
};

void add_spring(Rows& rows) {
    const std::vector<Fix> seconds = random_fixes(0_fx, 1_fx);
    Spring spring{classic_bounce};
    spring.set_target({}, 100_fx);
    rows.push_back(
        {"reading a spring", "the closed form in float", inputs,
         over(converted(seconds, [](Fix t) { return Time{} + 1_s * t; }), [spring](Time t) { return spring.value(t); }),
         over(floats_of(seconds), [plain = FloatSpring{}](float t) { return plain.value(t); })});
}

}  // namespace

void add_math_rows(Rows& rows) {
    add_functions(rows);
    add_eases(rows);
    add_chosen_eases(rows);
    add_spring(rows);
}
