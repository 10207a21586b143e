#pragma once

// A callback as a pointer and no template, so that the work which calls it is compiled once for all of them.

namespace thwack::detail {

template <class T>
struct Sink {
    void (*take)(const Sink& self, const T& value);

    constexpr void operator()(const T& value) const { take(*this, value); }
};

template <class T, class Callback>
struct SinkTo : Sink<T> {
    Callback& callback;

    constexpr explicit SinkTo(Callback& to) : Sink<T>{pass_on}, callback{to} {}
    static constexpr void pass_on(const Sink<T>& self, const T& value) {
        static_cast<const SinkTo&>(self).callback(value);
    }
};

}  // namespace thwack::detail
