// The C API: checksums, fingerprints and saves.

#include "objects.hpp"

namespace thwack::detail::c {

/// The caller's bundles as one rule, which hashes as an array of them does in C++.
struct BundleList {
    const ThwackBundle* const* first;
    std::size_t count;
};

template <Scope Covered>
void add_rule(RuleHasher<Covered>& hasher, Place place, const BundleList& list) {
    for (std::size_t i = 0; i < list.count; ++i) { hasher.add(place.at(i), value_in(list.first[i])); }
}

/// `hash(state, rules...)` is one of the C++ fingerprints.
ThwackResult take_fingerprint(Call call, const ThwackState* state, BundleList list, u64* out, auto hash) {
    const State* feel = open(call, state, "state");
    const Argument name{"bundles"};
    if (call.needs_array(list.first, list.count, name)) {
        for (std::size_t i = 0; i < list.count; ++i) { open(call, list.first[i], name.element(i)); }
    }
    call.needs(out, "fingerprint");
    if (call) { *out = list.count == 0 ? hash(*feel) : hash(*feel, list); }
    return call.result();
}

extern "C" {

THWACK_C_API ThwackResult thwack_checksum(const ThwackState* state, u64* checksum) {
    Call call{__func__};
    const State* feel = open(call, state, "state");
    call.needs(checksum, "checksum");
    if (call) { *checksum = thwack::checksum(*feel); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_gameplay_checksum(const ThwackState* state, u64* checksum) {
    Call call{__func__};
    const State* feel = open(call, state, "state");
    call.needs(checksum, "checksum");
    if (call) { *checksum = gameplay_checksum(*feel); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_fingerprint(const ThwackState* state, const ThwackBundle* const* bundles,
                                             std::size_t count, u64* fingerprint) {
    return take_fingerprint(Call{__func__}, state, {bundles, count}, fingerprint,
                            [](const auto&... all) { return thwack::fingerprint(all...); });
}

THWACK_C_API ThwackResult thwack_gameplay_fingerprint(const ThwackState* state, const ThwackBundle* const* bundles,
                                                      std::size_t count, u64* fingerprint) {
    return take_fingerprint(Call{__func__}, state, {bundles, count}, fingerprint,
                            [](const auto&... all) { return gameplay_fingerprint(all...); });
}

THWACK_C_API ThwackResult thwack_lobby_fingerprint(const ThwackState* state, const ThwackBundle* const* bundles,
                                                   std::size_t count, u64* fingerprint) {
    return take_fingerprint(Call{__func__}, state, {bundles, count}, fingerprint,
                            [](const auto&... all) { return lobby_fingerprint(all...); });
}

THWACK_C_API ThwackResult thwack_save(const ThwackState* state, void* buffer, std::size_t room, std::size_t* size) {
    Call call{__func__};
    if (call.needs(size, "size")) { *size = 0; }
    const State* feel = open(call, state, "state");
    auto* const bytes = static_cast<std::byte*>(buffer);
    call.needs_array(bytes, room, "buffer");
    if (!call) { return call.result(); }

    *size = save(*feel, {bytes, room}).size();
    if (*size == 0) { call.has_room(room, save_size(Access::data(*feel)), "buffer", "bytes"); }
    return call.result();
}

THWACK_C_API ThwackResult thwack_load(ThwackState* state, const void* bytes, std::size_t size) {
    Call call{__func__};
    State* feel = open(call, state, "state");
    const auto* const saved = static_cast<const std::byte*>(bytes);
    call.needs_array(saved, size, "bytes");
    if (call) { call.pass_on(load(*feel, {saved, size})); }
    return call.result();
}

}  // extern "C"
}  // namespace thwack::detail::c
