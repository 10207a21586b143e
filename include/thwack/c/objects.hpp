#pragma once

// The C++ objects that lie in the caller's bytes. A label in front of each tells one that is of another type, of
// another build, or not set up.

#include "../present/presenter.hpp"
#include "call.hpp"
#include "values.hpp"

namespace thwack::detail::c {

#ifdef THWACK_C_CAPACITY
inline constexpr Capacity capacity = THWACK_C_CAPACITY;
#else
inline constexpr Capacity capacity{};
#endif

using State = BasicState<capacity>;
using ViewPresenter = BasicViewPresenter<capacity>;

inline constexpr u32 cue_room = greater(256U, 2 * (capacity.cues + capacity.held_cues));
using CuePresenter = BasicCuePresenter<cue_room>;

/// In one update, a cue that is remembered gets at most two updates and an end. A new one gets a start and an end, and
/// there are at most half as many of those.
inline constexpr u32 most_cue_events = 4 * cue_room;

/// A view, and the state that it reads.
struct StateView : View {
    const ThwackState* state;
};

struct ObjectKind {
    u32 number;
    const char* name;
    const char* made_by;
};

/// For each C type of object, what it holds.
template <class C>
struct Object;

#define THWACK_DETAIL_HOLDS(C, Cpp, number, made_by)                          \
    template <>                                                               \
    struct Object<C> {                                                        \
        using Value = Cpp;                                                    \
        static constexpr ObjectKind kind{0x7A4B5700 + (number), #C, made_by}; \
    }

THWACK_DETAIL_HOLDS(ThwackState, State, 1, "thwack_state_init");
THWACK_DETAIL_HOLDS(ThwackBundle, Bundle, 2, "thwack_bundle_init");
THWACK_DETAIL_HOLDS(ThwackView, StateView, 3, "thwack_view_init or a view presenter");
THWACK_DETAIL_HOLDS(ThwackViewPresenter, ViewPresenter, 4, "thwack_view_presenter_init");
THWACK_DETAIL_HOLDS(ThwackCuePresenter, CuePresenter, 5, "thwack_cue_presenter_init");
THWACK_DETAIL_HOLDS(ThwackRumblePresenter, RumblePresenter, 6, "thwack_rumble_presenter_init");
THWACK_DETAIL_HOLDS(ThwackCurve, Curve, 7, "thwack_curve_init");
THWACK_DETAIL_HOLDS(ThwackSpring, Spring, 8, "thwack_spring_init");

#undef THWACK_DETAIL_HOLDS

struct Label {
    u32 kind;
    u32 size;
};

template <class C>
struct Box {
    using Value = typename Object<C>::Value;
    static_assert(Plain<Value> && alignof(Value) <= alignof(C), "an object is plain bytes, aligned as its C type is");

    Label label{Object<C>::kind.number, sizeof(Box)};
    Value value;

    explicit Box(const auto&... arguments) noexcept : value{arguments...} {}

    /// The standard one has a matching delete, which would bring in the C++ runtime where exceptions are on.
    static void* operator new(std::size_t /*size*/, C* bytes) { return bytes; }
};

static_assert(sizeof(Box<ThwackBundle>) <= sizeof(ThwackBundle) && sizeof(Box<ThwackView>) <= sizeof(ThwackView) &&
                  sizeof(Box<ThwackRumblePresenter>) <= sizeof(ThwackRumblePresenter) &&
                  sizeof(Box<ThwackCurve>) <= sizeof(ThwackCurve) && sizeof(Box<ThwackSpring>) <= sizeof(ThwackSpring),
              "these do not depend on the capacity, and must fit their C types");

/// Whether there are `size` usable bytes at `object`, and that is enough.
template <class C>
bool can_hold(Call& call, const C* object, std::size_t size, const char* argument) {
    return call.needs(object, argument) && call.has_room(size, sizeof(Box<C>), argument, "bytes");
}

/// Zeroes all of the caller's bytes first, so that equal states compare equal whole.
template <class C>
void set_up(C* object, std::size_t size, const auto&... arguments) {
    std::memset(static_cast<void*>(object), 0, size);
    new (object) Box<C>(arguments...);
}

THWACK_DETAIL_APART bool is_object(Call& call, const void* object, const ObjectKind& kind, std::size_t size,
                                   const Argument& argument) {
    if (!call.needs(object, lesser(alignof(u64), most_alignment), argument)) { return false; }
    const auto label = read_at<Label>(object, 0);
    if (label.kind != kind.number) {
        call.refuse(THWACK_ERROR_WRONG_TYPE)
            << argument << " is not a " << kind.name << " that " << kind.made_by << " has set up";
    } else if (label.size != size) {
        call.refuse(THWACK_ERROR_WRONG_TYPE) << argument << " is from a build with another capacity or version";
    }
    return label.kind == kind.number && label.size == size;
}

/// What an object that has been checked holds. It is const if the object is.
template <class C>
auto& value_in(C* object) {
    using Boxed = Box<std::remove_const_t<C>>;
    return reinterpret_cast<std::conditional_t<std::is_const_v<C>, const Boxed, Boxed>*>(object)->value;
}

/// What an object holds, or null once the call is refused for it.
template <class C>
THWACK_DETAIL_APART auto* open(Call& call, C* object, const Argument& argument) {
    using Bare = std::remove_const_t<C>;
    return is_object(call, object, Object<Bare>::kind, sizeof(Box<Bare>), argument) ? &value_in(object) : nullptr;
}

/// The same for a view, which must be of the tick that its state is at.
THWACK_DETAIL_APART const View* open(Call& call, const ThwackView* object, const Argument& argument) {
    const StateView* held = open<const ThwackView>(call, object, argument);
    if (held == nullptr) { return nullptr; }
    if (read_at<Label>(held->state, 0).kind != Object<ThwackState>::kind.number ||
        value_in(held->state).tick_count() != held->tick_count()) {
        call.refuse(THWACK_ERROR_STALE_VIEW) << "view is of a state that has changed since: make a new one";
        return nullptr;
    }
    return held;
}

}  // namespace thwack::detail::c
