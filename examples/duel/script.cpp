#include "script.hpp"

#include <zlib.h>

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "../common/files.hpp"

namespace duel {
namespace {

constexpr std::string_view magic = "THWR";
constexpr std::uint64_t version = 1;
constexpr std::size_t header_size = 16;
constexpr std::size_t size_limit = std::size_t{64} << 20;
constexpr std::size_t most_tunings = 10000;
constexpr const char* invalid = "the replay is invalid: a count in it is out of range";

std::uint64_t crc_of(std::string_view text) {
    return crc32_z(0, reinterpret_cast<const Bytef*>(text.data()), text.size());
}

void put(std::string& out, std::uint64_t value, int bytes) {
    for (int i = 0; i < bytes; ++i) { out += static_cast<char>(value >> (8 * i)); }
}

void require(bool holds, const char* cause) {
    if (!holds) { throw std::runtime_error{cause}; }
}

/// Takes `count` bytes off the front.
std::string_view take(std::string_view& in, std::uint64_t count) {
    require(count <= in.size(), invalid);
    const std::string_view taken = in.substr(0, count);
    in.remove_prefix(count);
    return taken;
}

/// Takes a little-endian number off the front.
std::uint64_t get(std::string_view& in, std::uint64_t bytes) {
    std::uint64_t value = 0;
    int shift = 0;
    for (const char byte : take(in, bytes)) {
        value |= std::uint64_t{static_cast<unsigned char>(byte)} << shift;
        shift += 8;
    }
    return value;
}

std::string_view checked_body(std::string_view bytes) {
    require(magic.starts_with(bytes.substr(0, 4)), "not a replay: it does not begin with THWR");
    require(bytes.size() >= header_size, "the replay is truncated: its header is incomplete");
    std::string_view in = bytes.substr(4);
    const std::uint64_t written_as = get(in, 4);
    const std::uint64_t size = get(in, 4);
    require(get(in, 4) == crc_of(bytes.substr(0, 12)) && size >= header_size + 4,
            "the replay is damaged: its header fails its integrity check");
    require(written_as <= version, "the replay was written by a newer version");
    require(bytes.size() >= size, "the replay is truncated: it is shorter than its header says");
    const std::string_view body = take(in, size - header_size - 4);
    require(get(in, 4) == crc_of(body), "the replay is damaged: it fails its integrity check");
    return body;
}

}  // namespace

bool Script::retune(const tw::Tuning& tuning) {
    // What has changed goes in whole, so that the replay depends on no preset.
    const tw::Tuning changes = Rules::changes_in(tuning);
    tw::Tuning whole = tuning_from_text("", "", Rules::own_settings);
    std::tie(whole.settings, whole.bundles, whole.tiers) = std::tie(changes.settings, changes.bundles, changes.tiers);
    std::string text = tuning_to_text(whole);
    // The inputs of the longest match take under a quarter of the limit.
    if (tunings_.size() > most_tunings || text.size() > tw::tuning_size_limit ||
        tuning_bytes_ + text.size() > size_limit / 4 * 3) {
        return false;
    }
    tuning_bytes_ += text.size();
    tunings_[ticks() + 1] = {std::move(text), Rules::from(changes)};
    return true;
}

std::string Script::encode(std::uint64_t outcome) const {
    std::string body;
    put(body, seed_, 8);
    put(body, outcome, 8);
    put(body, inputs_.size(), 4);
    for (const Inputs inputs : inputs_) { body.append(inputs.begin(), inputs.end()); }
    for (const auto& [tick, tuned] : tunings_) {
        if (tick == 0) { continue; }
        put(body, static_cast<std::uint64_t>(tick), 4);
        put(body, tuned.text.size(), 4);
        body += tuned.text;
    }
    std::string bytes{magic};
    put(bytes, version, 4);
    put(bytes, header_size + body.size() + 4, 4);
    put(bytes, crc_of(bytes), 4);
    bytes += body;
    put(bytes, crc_of(body), 4);
    return bytes;
}

Script Script::decode(std::string_view bytes, std::uint64_t& outcome) {
    std::string_view in = checked_body(bytes);
    Script script{get(in, 8)};
    outcome = get(in, 8);
    const std::uint64_t ticks = get(in, 4);
    require(ticks <= most_ticks, invalid);
    for (std::uint64_t i = 0; i < ticks; ++i) {
        script.add({static_cast<Input>(get(in, 1)), static_cast<Input>(get(in, 1))});
    }
    while (!in.empty()) {
        const std::uint64_t tick = get(in, 4);
        require(tick >= 1 && tick <= ticks + 1 && script.tunings_.size() <= most_tunings, invalid);
        const std::string text{take(in, get(in, 4))};
        script.tunings_[static_cast<int>(tick)] = {
            text, Rules::from(tuning_from_text(text, "the replay's tuning", Rules::own_settings))};
    }
    return script;
}

void save_replay(const std::string& path, const Script& script, std::uint64_t outcome) {
    write_file(path, script.encode(outcome));
}

Script load_replay(const std::string& path, std::uint64_t& outcome) {
    try {
        require(std::filesystem::is_regular_file(path), "there is no such file");
        require(std::filesystem::file_size(path) <= size_limit, "the replay is over the limit of 64 MiB");
        std::ifstream file{path, std::ios::binary};
        std::string bytes(std::filesystem::file_size(path), '\0');
        require(file.read(bytes.data(), std::ssize(bytes)).good(), "the file cannot be read");
        return Script::decode(bytes, outcome);
    } catch (const std::runtime_error& error) { throw std::runtime_error{path + ": " + error.what()}; }
}

void Playback::go_to(int wanted) {
    constexpr int bookmark_gap = 1800;
    wanted = std::clamp(wanted, 0, script_.ticks());
    if (wanted < tick()) { game_ = std::prev(bookmarks_.upper_bound(wanted))->second; }
    while (tick() < wanted) {
        if (tick() % bookmark_gap == 0) { bookmarks_.try_emplace(tick(), game_); }
        game_.step(script_.inputs(tick() + 1), script_.rules(tick() + 1));
    }
}

}  // namespace duel
