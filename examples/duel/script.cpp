#include "script.hpp"

#include <algorithm>
#include <fstream>

namespace duel {
namespace {

constexpr std::string_view magic = "THWR";
constexpr std::uint64_t version = 1;
constexpr std::size_t header_size = 16;
constexpr std::size_t size_limit = std::size_t{64} << 20;

std::span<const std::byte> bytes_of(std::string_view text) { return std::as_bytes(std::span{text}); }
std::uint32_t crc_of(std::string_view text) { return tw::detail::crc32(bytes_of(text)); }

void put(std::string& out, std::uint64_t value, int bytes) {
    for (int i = 0; i < bytes; ++i) { out += static_cast<char>(value >> (8 * i)); }
}

void require(bool holds, const char* cause) {
    if (!holds) { throw std::runtime_error{cause}; }
}

std::string_view checked_body(std::string_view bytes) {
    require(magic.starts_with(bytes.substr(0, 4)), "not a replay: it does not begin with THWR");
    require(bytes.size() >= header_size, "the replay is truncated: its header is incomplete");
    tw::detail::ByteReader header{bytes_of(bytes.substr(4))};
    const std::uint64_t written_as = header(4);
    const std::uint64_t size = header(4);
    require(header(4) == crc_of(bytes.substr(0, 12)) && size >= header_size + 4,
            "the replay is damaged: its header fails its integrity check");
    require(written_as <= version, "the replay was written by a newer version");
    require(bytes.size() >= size, "the replay is truncated: it is shorter than its header says");
    const std::string_view body = bytes.substr(header_size, size - header_size - 4);
    require(tw::detail::ByteReader{bytes_of(bytes.substr(size - 4))}(4) == crc_of(body),
            "the replay is damaged: it fails its integrity check");
    return body;
}

}  // namespace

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
    constexpr const char* invalid = "the replay is invalid: a count in it is out of range";
    const std::string_view body = checked_body(bytes);
    tw::detail::ByteReader in{bytes_of(body)};
    Script script{in(8)};
    outcome = in(8);
    const std::uint64_t ticks = in(4);
    require(!in.overran && ticks <= most_ticks && ticks * 2 <= in.left.size(), invalid);
    for (std::uint64_t i = 0; i < ticks; ++i) { script.add({static_cast<Input>(in(1)), static_cast<Input>(in(1))}); }
    while (!in.left.empty()) {
        const std::uint64_t tick = in(4);
        const std::uint64_t size = in(4);
        require(
            !in.overran && tick >= 1 && tick <= ticks + 1 && size <= in.left.size() && script.tunings_.size() <= 10000,
            invalid);
        const std::string text{body.substr(body.size() - in.left.size(), size)};
        script.tunings_[static_cast<int>(tick)] = {text, Rules::from(tuning_from_text(text, "the replay's tuning"))};
        in.left = in.left.subspan(size);
    }
    return script;
}

void save_replay(const std::string& path, const Script& script, std::uint64_t outcome) {
    if (const tw::TuningResult result = replace_file(path, script.encode(outcome)); !result) {
        throw std::runtime_error{result.message()};
    }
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
