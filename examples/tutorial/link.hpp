#pragma once

// Two players' buttons and checksums, traded over ENet. It is the least that rollback needs: it has no lobby, no
// encryption and no input delay.

#include <enet/enet.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <deque>
#include <string_view>
#include <vector>

#include "stage.hpp"

class Link {
public:
    /// From `host ADDRESS PORT [LAG_MS]` or `join ADDRESS PORT [LAG_MS]`. It returns once the other player is there.
    Link(int argc, char** argv) {
        const std::string_view role = argc == 4 || argc == 5 ? argv[1] : "";
        ENetAddress address{};
        if ((role != "host" && role != "join") || !read(argv[3], address.port) || (argc == 5 && !read(argv[4], lag_))) {
            quit("Give: host ADDRESS PORT [LAG_MS], or join ADDRESS PORT [LAG_MS]. Both give the host's address.");
        }
        player_ = role == "host" ? 0 : 1;
        if (enet_initialize() != 0 || enet_address_set_host(&address, argv[2]) != 0) { quit("That is no address."); }
        host_ = enet_host_create(player_ == 0 ? &address : nullptr, 1, 1, 0, 0);
        if (host_ == nullptr) { quit("That port is in use, or that address is not this computer's."); }
        if (player_ == 1) { enet_host_connect(host_, &address, 1, 0); }

        SDL_Log("Waiting for the other player.");
        ENetEvent event{};
        while (enet_host_service(host_, &event, 1000) == 0) {}
        if (event.type != ENET_EVENT_TYPE_CONNECT) { quit("No one answered."); }
        other_ = event.peer;
        enet_host_flush(host_);
    }
    Link(const Link&) = delete;
    Link& operator=(const Link&) = delete;
    ~Link() {
        enet_peer_disconnect_now(other_, 0);
        enet_host_destroy(host_);
        enet_deinitialize();
    }

    /// 0 for the host, and 1 for the one who joined.
    [[nodiscard]] int player() const { return player_; }
    /// The ticks for which this player's buttons are known.
    [[nodiscard]] std::int64_t sent() const { return std::ssize(mine_); }
    /// The ticks for which both players' are.
    [[nodiscard]] std::int64_t known() const { return std::min(std::ssize(mine_), std::ssize(theirs_)); }

    /// For a tick before `sent()`. Past `known()`, it guesses that the other player holds what they last held.
    [[nodiscard]] std::array<Buttons, 2> buttons(std::int64_t tick) const {
        const auto index = static_cast<std::size_t>(tick);
        const Buttons other = theirs_.empty() ? Buttons{} : theirs_[std::min(index, theirs_.size() - 1)];
        return player_ == 0 ? std::array{mine_[index], other} : std::array{other, mine_[index]};
    }

    /// This player's buttons for the next tick. A player who is 12 ticks ahead waits.
    void send(Buttons pressed) {
        if (sent() - known() >= 12) { return; }
        mine_.push_back(pressed);
        post({static_cast<Uint8>(pressed.walk), static_cast<Uint8>(pressed.punch)});
    }

    /// The checksum of the next tick that is final.
    void compare(std::uint64_t checksum) {
        my_checksums_.push_back(checksum);
        std::vector<Uint8> bytes(8);
        const Uint64 ordered = SDL_SwapLE64(checksum);
        SDL_memcpy(bytes.data(), &ordered, 8);
        post(bytes);
    }

    /// Sends and receives, once in each frame. It is false once the other player has left, or the games differ.
    bool exchange() {
        for (; !outbox_.empty() && outbox_.front().due <= SDL_GetTicks64(); outbox_.pop_front()) {
            const std::vector<Uint8>& bytes = outbox_.front().bytes;
            enet_peer_send(other_, 0, enet_packet_create(bytes.data(), bytes.size(), ENET_PACKET_FLAG_RELIABLE));
        }
        for (ENetEvent event; enet_host_service(host_, &event, 0) > 0;) {
            if (event.type == ENET_EVENT_TYPE_DISCONNECT) {
                SDL_Log("The other player has left.");
                return false;
            }
            if (event.type == ENET_EVENT_TYPE_RECEIVE) {
                receive(*event.packet);
                enet_packet_destroy(event.packet);
            }
        }
        return agrees();
    }

private:
    struct Message {
        Uint64 due = 0;
        std::vector<Uint8> bytes;
    };

    [[noreturn]] static void quit(const char* why) {
        SDL_Log("%s", why);
        std::exit(2);
    }

    static bool read(std::string_view text, std::uint16_t& number) {
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
        return error == std::errc{} && end == text.data() + text.size();
    }

    void post(const std::vector<Uint8>& bytes) { outbox_.push_back({SDL_GetTicks64() + lag_, bytes}); }

    void receive(const ENetPacket& packet) {
        if (packet.dataLength == 2) {
            const auto walk = static_cast<std::int8_t>(packet.data[0]);
            theirs_.push_back({.walk = std::clamp<std::int8_t>(walk, -1, 1), .punch = packet.data[1] != 0});
        } else if (packet.dataLength == 8) {
            Uint64 ordered = 0;
            SDL_memcpy(&ordered, packet.data, 8);
            their_checksums_.push_back(SDL_SwapLE64(ordered));
        }
    }

    bool agrees() {
        for (; !my_checksums_.empty() && !their_checksums_.empty(); my_checksums_.pop_front()) {
            if (my_checksums_.front() != their_checksums_.front()) {
                SDL_Log("Desync at tick %d.", agreed_ + 1);
                return false;
            }
            their_checksums_.pop_front();
            if (++agreed_ % 600 == 0) { SDL_Log("In sync through tick %d.", agreed_); }
        }
        return true;
    }

    int player_ = 0;
    std::uint16_t lag_ = 0;  ///< Milliseconds for which each message is held back.
    ENetHost* host_ = nullptr;
    ENetPeer* other_ = nullptr;
    std::vector<Buttons> mine_, theirs_;
    std::deque<std::uint64_t> my_checksums_, their_checksums_;
    int agreed_ = 0;
    std::deque<Message> outbox_;
};
