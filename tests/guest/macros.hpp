#pragma once

// Names that other libraries define as macros or globals. The real Xlib.h and windows.h are tested too.

#include <bit>
#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

// clang-format off
// NOLINTBEGIN: they are what they are in those libraries.
#define near !
#define far !
#define small !
#define interface !
#define hyper !
#define pascal !
#define min(a, b) !
#define max(a, b) !
#define check(a) !
#define verify(a) !
#define emit !
#define slots !
#define signals !
#define forever !
#define foreach !
#define PI !
#define RED !
#define WHITE !
#define BLANK !
#define EPSILON !
#define Status !
#define None !
#define Bool !
#define Always !
#define Success !
typedef int Fixed, Point, Rect, Style, Color, Camera, Sound, Ray, Transform;
// NOLINTEND
// clang-format on
