#pragma once

// Reads a scene's particles, one at a time or into arrays.

#include "../base/sink.hpp"
#include "../effects/particles/spray.hpp"
#include "../platform/compiled.hpp"
#include "scene.hpp"
// After them, so that a compiler in an older mode stops there.
#include <span>

namespace thwack {

/// Where `View::particles` writes, with one element for each particle, as instanced drawing wants them. Leave out any
/// that you do not need. The numbers are those of `Particle`, after `to_float()`. Positions are good to about a
/// ten-thousandth of the distance flown.
struct ParticleArrays {
    std::span<float> x = {};              ///< Position, in the game's units.
    std::span<float> y = {};              ///< Position, in the game's units.
    std::span<float> z = {};              ///< Position, in the game's units.
    std::span<float> velocity_x = {};     ///< Units a second.
    std::span<float> velocity_y = {};     ///< Units a second.
    std::span<float> velocity_z = {};     ///< Units a second.
    std::span<float> size = {};           ///< In the game's units.
    std::span<Color> color = {};          ///< With straight alpha.
    std::span<Id> label = {};             ///< Its burst's, to pick a sprite by.
    std::span<std::uint32_t> index = {};  ///< In its burst, from 0 in order of birth.
    std::span<float> progress = {};       ///< Through its life, 0 to 1.
    std::span<float> rotation = {};       ///< Radians, from -pi to pi.
    std::span<OptionalId> follows = {};   ///< If it is given, the game adds this actor's position.
};

namespace detail {

/// Some particles of one litter.
struct ParticleBatch {
    const BurstRow& row;
    const Spray<>& spray;
    const Throws& throws;
    u32 first;  ///< An index.
    u32 count;

    [[nodiscard]] constexpr OptionalId follows() const {
        return row.follows ? OptionalId{row.life.owner} : OptionalId{};
    }
};

/// Calls `visit(batch)` for each. Stops after `most` particles, and returns how many there are.
template <Takes<const ParticleBatch&> Visit>
constexpr std::size_t each_particle_batch(const Scene& scene, std::size_t most, Visit visit) {
    const Settings& settings = *scene.settings;
    const Vec3 up = unit_of(settings.up);
    Throws throws;
    std::size_t total = 0;
    for (const BurstRow& row : scene.bursts) {
        const i64 age = scene.instant.age(row.life, row.clock);
        if (!row.life.shows(age) || row.life.is_silent()) { continue; }
        const Fix share = share_shown(scene, row);
        if (share == Fix{}) { continue; }
        Litter litter;
        for (Litters litters{row, age}; litters.next(litter);) {
            const auto wanted = static_cast<u32>(lesser<std::size_t>(litter.count, most - lesser(total, most)));
            total += litter.count;
            if (wanted == 0) { continue; }
            litter.opacity *= share;
            const Spray<> spray{row, litter, settings.pixel, up, settings.space};
            for (u32 done = 0; done < wanted; done += particle_batch) {
                const ParticleBatch batch{row, spray, throws, static_cast<u32>(litter.first + done),
                                          lesser(wanted - done, particle_batch)};
                spray.scatter(batch.first, batch.count, throws);
                visit(batch);
            }
        }
    }
    return total;
}

/// A batch with all its numbers worked out.
struct ProjectedBatch {
    Particle first;  ///< All but its position, velocity and rotation.
    u32 count = 0;
    bool is_flat = false;  ///< Only the first has a z.
    bool spins = false;
    ParticleColumn columns[6];
    Fix rotations[particle_batch];
};

THWACK_DETAIL_LAZY constexpr void project_particles(const Scene& scene, const Sink<ProjectedBatch>& sink) {
    ProjectedBatch out;
    each_particle_batch(scene, SIZE_MAX, [&](const ParticleBatch& batch) {
        const Spray<>& spray = batch.spray;
        out.first = {
            {}, {}, spray.size, spray.color, batch.row.label, batch.first, spray.progress, {}, batch.follows()};
        out.count = batch.count;
        out.is_flat = spray.is_level(2) && spray.is_level(5);
        out.spins = batch.row.spin != Fix{};
        for (int i = 0; i < Spray<>::columns; ++i) {
            spray.project(i, batch.throws, out.is_flat && i % 3 == 2 ? 1 : batch.count, out.columns[i]);
        }
        for (u32 i = 0; out.spins && i < batch.count; ++i) { out.rotations[i] = spray.rotation(batch.first + i); }
        sink(out);
    });
}

template <Takes<const Particle&> Draw>
constexpr void each_particle(const Scene& scene, Draw& draw) {
    const auto draw_all = [&draw](const ProjectedBatch& batch) {
        const auto part = [&batch](int column, u32 i) { return std::bit_cast<Fix>(batch.columns[column][i]); };
        const Particle first = batch.first;
        // Built whole each time: a caller that copies a half-rewritten one stalls on the stores.
        const auto particle_at = [&](u32 i, Fix z, Fix velocity_z, Fix rotation) {
            return Particle{.at = {part(0, i), part(1, i), z},
                            .velocity = {part(3, i), part(4, i), velocity_z},
                            .size = first.size,
                            .color = first.color,
                            .label = first.label,
                            .index = first.index + i,
                            .progress = first.progress,
                            .rotation = rotation,
                            .follows = first.follows};
        };
        const u32 count = batch.count;
        if (batch.is_flat && !batch.spins) {
            const Fix z = part(2, 0);
            const Fix velocity_z = part(5, 0);
            for (u32 i = 0; i < count; ++i) { draw(static_cast<const Particle&>(particle_at(i, z, velocity_z, {}))); }
            return;
        }
        for (u32 i = 0; i < count; ++i) {
            const u32 deep = batch.is_flat ? 0 : i;
            const Fix rotation = batch.spins ? batch.rotations[i] : Fix{};
            draw(static_cast<const Particle&>(particle_at(i, part(2, deep), part(5, deep), rotation)));
        }
    };
    const SinkTo<ProjectedBatch, decltype(draw_all)> sink{draw_all};
    if (!scene.bursts.empty()) { THWACK_DETAIL_CALL(project_particles<>, scene, sink); }
}

/// Writes `count` copies from `first` on, unless the array is left out.
template <Plain T>
constexpr void write_copies(T value, std::span<T> array, std::size_t first, std::size_t count) {
    if (array.empty()) { return; }
    T* const out = &array[first];
    std::size_t done = 0;
#ifdef THWACK_DETAIL_LANES
    if constexpr (sizeof(T) == 4) {
        for (; !THWACK_DETAIL_IN_COMPILER && done + 8 <= count; done += 8) {
            simd::store(out + done, simd::all_32(std::bit_cast<i32>(value)));
            simd::store(out + done + 4, simd::all_32(std::bit_cast<i32>(value)));
        }
    }
#endif
    for (; done < count; ++done) { out[done] = value; }
}

THWACK_DETAIL_LAZY constexpr std::size_t write_particles(const Scene& scene, const ParticleArrays& arrays) {
    const std::span<float> coordinates[] = {arrays.x,          arrays.y,          arrays.z,
                                            arrays.velocity_x, arrays.velocity_y, arrays.velocity_z};
    std::size_t room = SIZE_MAX;
    const auto fit = [&room](const auto&... array) {
        ((room = array.empty() ? room : lesser(room, array.size())), ...);
    };
    for (const std::span<float>& array : coordinates) { fit(array); }
    fit(arrays.size, arrays.color, arrays.label, arrays.index, arrays.progress, arrays.rotation, arrays.follows);

    std::size_t written = 0;
    return each_particle_batch(scene, room == SIZE_MAX ? 0 : room, [&](const ParticleBatch& batch) {
        const Spray<>& spray = batch.spray;
        for (int i = 0; i < Spray<>::columns; ++i) {
            if (!coordinates[i].empty()) { spray.project(i, batch.throws, batch.count, &coordinates[i][written]); }
        }
        write_copies(spray.size.to_float(), arrays.size, written, batch.count);
        write_copies(spray.color, arrays.color, written, batch.count);
        write_copies(batch.row.label, arrays.label, written, batch.count);
        write_copies(spray.progress.to_float(), arrays.progress, written, batch.count);
        write_copies(batch.follows(), arrays.follows, written, batch.count);
        for (u32 i = 0; i < batch.count && !arrays.index.empty(); ++i) { arrays.index[written + i] = batch.first + i; }
        for (u32 i = 0; i < batch.count && !arrays.rotation.empty(); ++i) {
            arrays.rotation[written + i] = spray.rotation(batch.first + i).to_float();
        }
        written += batch.count;
    });
}

}  // namespace detail
}  // namespace thwack
