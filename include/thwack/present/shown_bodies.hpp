#pragma once

// The placed actors that a presenter knows, in the order of their ids.

#include "shown_body.hpp"

namespace thwack::detail {

struct Bodies {
    u32& size;
    ShownBody* bodies;
    BodyShift* shifts;
    Rows<PlaceRow> places;  ///< The state's, as far as there is room for them.

    [[nodiscard]] constexpr Span<ShownBody> all() const { return {bodies, static_cast<int>(size)}; }

    /// Null for an actor that has no place.
    [[nodiscard]] THWACK_DETAIL_SHARED ShownBody* find(Id actor) const {
        const ShownBody* found = Rows<ShownBody>{bodies, bodies + size}.seek(
            [actor](const ShownBody& body) { return body.actor() < actor; });
        return found != bodies + size && found->actor() == actor ? bodies + (found - bodies) : nullptr;
    }

    struct News {
        bool is_corrected = false;  ///< A correction has moved one of them.
        u64 freezes = 0;            ///< The `pause_starts` of all.
    };

    /// First in each frame.
    THWACK_DETAIL_LAZY [[nodiscard]] constexpr News follow(const Drawing& frame) const {
        if (frame.sequel.starts_over || frame.now.tick < frame.before.tick) { size = 0; }
        News news;
        u32 kept = 0;
        const PlaceRow* row = places.first;
        for (ShownBody& body : all()) {
            while (row != places.last && row->actor < body.actor()) { ++row; }
            if (row == places.last || row->actor != body.actor()) { continue; }
            body.follow(*row, frame);
            news = {news.is_corrected || body.is_corrected(), news.freezes | body.pause_starts()};
            if (bodies + kept != &body) { bodies[kept] = body; }
            ++kept;
        }
        // The new ones go in from the back, so that each of the others moves once.
        for (u32 i = size = places.size(); i > kept; --i) {
            const bool is_known = kept > 0 && bodies[kept - 1].actor() == places.first[i - 1].actor;
            bodies[i - 1] = is_known ? bodies[--kept] : ShownBody{places.first[i - 1]};
        }
        return news;
    }

    /// Last in each frame. Gives those that are not drawn where the state has them.
    THWACK_DETAIL_LAZY [[nodiscard]] constexpr Rows<BodyShift> settle(const Drawing& frame) const {
        BodyShift* end = shifts;
        for (ShownBody& body : all()) { end += body.settle(frame, *end) ? 1 : 0; }
        return {shifts, end};
    }
};

/// The bytes behind `Bodies`.
template <u32 Room>
class ShownBodies {
public:
    constexpr Bodies against(Rows<PlaceRow> places) {
        return {size_, bodies_, shifts_, {places.first, places.first + lesser(places.size(), Room)}};
    }

private:
    u32 size_ = 0;
    ShownBody bodies_[greater<u32>(Room, 1)] = {};
    BodyShift shifts_[greater<u32>(Room, 1)] = {};
};

}  // namespace thwack::detail
