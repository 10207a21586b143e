#pragma once

// What the manual's snippets take for granted: a state, and the parts of a game around it.

#include <array>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <thwack/interop/fmt.hpp>
#include <thwack/interop/imgui.hpp>
#include <thwack/interop/toml.hpp>
#include <vector>

namespace tw = thwack;
using namespace tw::literals;

struct Vector2 {
    float x, y;
};

struct Bullet {
    int index, generation;
    tw::Vec2 was, is;
    bool alive;
};

extern tw::State feel;
namespace drawn {  // A snippet may make its own, without shadowing this.
extern const tw::Frame frame;
extern tw::Presenter shown;
extern tw::FixedStep fixed_step;
}  // namespace drawn
using namespace drawn;
extern tw::Id attacker, victim, player;
extern tw::Vec2 contact, push, was, is, position, velocity;
extern tw::Fix damage;
extern tw::Duration animation_time;
extern bool on_ground, jump_pressed, is_held;
extern std::vector<Bullet> bullets;

float frame_seconds();
void jump();
void draw(const auto&... /*anything*/) {}
void to_mixer(const tw::CueEvent& event);
void start_sound(const auto&... /*anything*/) {}
void change_sound(const auto&... /*anything*/) {}
void fade_out_sound(const auto&... /*anything*/) {}
void set_motors(const auto&... /*anything*/) {}

// A stand-in for what the recipe for Unreal uses.
// NOLINTBEGIN(readability-identifier-naming)
struct FVector {
    double X, Y, Z;
};
FVector operator+(FVector a, FVector b);
FVector& operator+=(FVector& a, FVector b);
struct FRotator {
    double Roll;
    FVector RotateVector(FVector vector) const;
};
struct FMath {
    static double RadiansToDegrees(double radians);
};
struct FHitResult {
    FVector ImpactPoint;
};
struct FMinimalViewInfo {
    FVector Location;
    FRotator Rotation;
};
extern FHitResult Hit;
extern FMinimalViewInfo InOutPOV;
extern float DeltaTime;
extern bool bWasHit;
// NOLINTEND(readability-identifier-naming)
