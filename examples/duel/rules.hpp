#pragma once

#include "../common/tuning_file.hpp"
#include "bundles.hpp"

namespace duel {

/// Everything that a tuning file can change, under the names that it uses.
struct Rules {
    static constexpr tw::Settings own_settings{.lead = {.look_ahead = 100_ms, .limit = 14_fx}};

    tw::Settings settings = own_settings;
    tw::Bundle light_hit = bundles::fighters_hit(tw::presets::light_hit, 2, bundles::gold);
    tw::Bundle heavy_hit = bundles::fighters_hit(tw::presets::heavy_hit, 4, bundles::flame);
    tw::Bundle critical_hit = bundles::fighters_hit(tw::presets::critical_hit, 6, bundles::rose);
    tw::Bundle light_attack = bundles::swing(tw::presets::light_attack, 0.6_fx, 12_frames);
    tw::Bundle heavy_attack = bundles::swing(tw::presets::heavy_attack, 1_fx, 24_frames);
    tw::Bundle jump = bundles::with_burst(tw::presets::jump, bundles::dust(5, 130_fx, tw::Aim::up, 1.6_fx));
    tw::Bundle landing = bundles::with_burst(tw::presets::landing, bundles::dust(10, 260_fx, tw::Aim::up, 1.7_fx));
    tw::Bundle dash = bundles::with_burst(tw::presets::dash, bundles::dust(9, 300_fx, tw::Aim::backward, 0.35_fx));
    tw::Bundle footstep = bundles::with_burst(tw::presets::footstep, bundles::dust(2, 70_fx, tw::Aim::up, 1.5_fx));
    tw::Bundle death = bundles::knockout();
    tw::Bundle block = bundles::block;
    tw::Bundle super = bundles::super;
    tw::Bundle charge = bundles::charge();
    tw::Bundle heartbeat = tw::presets::heartbeat;
    tw::Bundle low_health = {.vignette = {.color = 0xFF2058F0, .duration = 500_ms, .fall = tw::endless}};
    tw::Bundle respawn = {.bounce = {.amount = 0.2_fx}, .blink = {.duration = 40_frames}};

    std::vector<std::pair<const char*, tw::Bundle*>> named() {
        return {{"light_hit", &light_hit},
                {"heavy_hit", &heavy_hit},
                {"critical_hit", &critical_hit},
                {"light_attack", &light_attack},
                {"heavy_attack", &heavy_attack},
                {"jump", &jump},
                {"landing", &landing},
                {"dash", &dash},
                {"footstep", &footstep},
                {"death", &death},
                {"block", &block},
                {"super", &super},
                {"charge", &charge},
                {"heartbeat", &heartbeat},
                {"low_health", &low_health},
                {"respawn", &respawn}};
    }

    /// What a file is laid over. The tiers called "hits" are the three hits again.
    static tw::Tuning own() {
        Rules rules;
        tw::Tuning tuning{own_settings};
        for (const auto& [name, bundle] : rules.named()) { tuning.bundles[name] = *bundle; }
        tuning.tiers["hits"] = {rules.light_hit, rules.heavy_hit, rules.critical_hit};
        return tuning;
    }

    /// Less the entries that are as the duel has them.
    static tw::Tuning changes_in(const tw::Tuning& tuning) {
        const tw::Tuning usual = own();
        tw::Tuning changes{tuning.settings, tuning.bundles, tuning.tiers};
        const auto drop_same = [](auto& entries, const auto& others) {
            std::erase_if(entries, [&](const auto& entry) { return std::ranges::count(others, entry) > 0; });
        };
        drop_same(changes.bundles, usual.bundles);
        drop_same(changes.tiers, usual.tiers);
        return changes;
    }

    /// Of the `changes_in` a tuning. A hit's own bundle comes before its tier.
    static Rules from(const tw::Tuning& tuning) {
        Rules rules{.settings = tuning.settings};
        if (const tw::Tiers* hits = tuning.find_tiers("hits")) {
            rules.light_hit = hits->low;
            rules.heavy_hit = hits->middle;
            rules.critical_hit = hits->high;
        }
        for (const auto& [name, bundle] : rules.named()) { tune(*bundle, tuning, name); }
        return rules;
    }
};

}  // namespace duel
