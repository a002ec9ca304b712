#pragma once

#include <brawl/world.hpp>
#include <kiln/net.hpp>

#include <array>
#include <cstdint>
#include <functional>
#include <list>
#include <optional>
#include <string>
#include <vector>

#include "simulated_network.hpp"

namespace brawl {

using kiln::net::Options;
using Frame = std::array<Controls, 8>;

/// What the hooks of every world in this process have opened and not closed.
inline std::size_t open_channels = 0;

/// What a player does at a tick. It changes every few ticks, so predictions often fail.
Controls script(std::uint64_t seed, int player, std::uint64_t tick);

/// One program, with its world and perhaps a session.
struct Peer {
  explicit Peer(const Capacities& capacities = {});

  /// Gives the session the script's input, and notes any error.
  void tick(std::uint64_t seed = 0);

  [[nodiscard]] bool is_running() const { return session->state() == kiln::net::State::running; }
  [[nodiscard]] bool has_ended() const { return session->state() == kiln::net::State::ended; }

  World world;
  std::function<kiln::Result<void>()> extra;  // ends each tick
  kiln::Timeline timeline;
  std::optional<kiln::net::Session> session;
  simulated::Network::Machine machine = 0;
  std::uint32_t input_delay = 0;
  bool is_frozen = false;
  std::string error;  // the last one
  std::string log;
};

/// A host and its guests on a simulated network.
struct Party {
  explicit Party(Options options = {}, simulated::Weather weather = {}, std::uint64_t seed = 1);

  /// Each gets the code "word" unless the options have another.
  Peer& join(Options options = {}, std::uint64_t origin = 0, const Capacities& capacities = {});
  void connect(Peer& peer, Options options = {}, std::uint64_t origin = 0);

  /// Lets a sixtieth of a second pass, and ticks each peer that is not frozen.
  void step(int steps = 1);

  /// False if it has not come true in half a minute.
  bool step_until(const std::function<bool()>& condition);

  /// Stops all at a tick a little ahead, and says whether they finish there with one hash.
  bool finishes_alike();

  simulated::Network network;
  std::list<Peer> peers;
  Peer& host = peers.emplace_back();
  std::uint64_t seed;
};

struct Report {
  std::string fault;  // empty if all was well
  std::uint64_t hashes = 0;
  std::uint64_t rollbacks = 0;
  int returns = 0;   // of players who had left or been cut off
  double speed = 0;  // the host's ticks over its calls
};

/// Plays over a stormy link while guests come and go, and then compares each hash that any peer
/// confirmed with that of an offline run.
Report play_in_storm(int players, std::uint64_t ticks, std::uint64_t seed);

}  // namespace brawl
