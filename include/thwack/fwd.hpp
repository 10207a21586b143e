#pragma once

/// @file
/// Declarations, for a game's own headers that only pass these by reference.

#include "store/capacity.hpp"

namespace thwack {

class Amount;
class Duration;
class Fix;
class FixedStep;
class Frame;
class Playing;
class Result;
class Rng;
class RumblePresenter;
class Time;
class View;
struct ActorView;
struct Bundle;
struct CameraView;
struct Color;
struct Comfort;
struct Cue;
struct CueEvent;
struct Event;
struct FrameTime;
struct Id;
class Inspector;
struct Laser;
struct NearMiss;
struct Particle;
struct PopupView;
struct RumbleEvent;
struct ScreenView;
struct Sequence;
struct Settings;
struct Ship;
struct Shot;
struct ShownCounts;
struct Tiers;
struct Vec2;
struct Vec3;

template <Capacity C>
class BasicState;
/// A state of the default capacity, which suits most games.
using State = BasicState<Capacity{}>;

template <Capacity Room>
class BasicPresenter;
/// It has room for all that a `State` holds.
using Presenter = BasicPresenter<Capacity{}>;

template <std::uint32_t Room>
class BasicCuePresenter;
/// It serves a `State`, and any capacity whose `cues + held_cues` is 128 or less.
using CuePresenter = BasicCuePresenter<256>;

template <Capacity Room>
class BasicViewPresenter;
/// It has room for all that a `State` holds.
using ViewPresenter = BasicViewPresenter<Capacity{}>;

}  // namespace thwack
