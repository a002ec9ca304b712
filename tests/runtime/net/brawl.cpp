#include "brawl.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace brawl {
namespace {

Options for_peer(Peer& peer, Options options) {
  if (options.code.empty()) options.code = "word";
  if (options.desync_folder == ".") options.desync_folder.clear();
  options.log = [&peer](std::string_view line) { peer.log.append(line) += '\n'; };
  peer.input_delay = options.input_delay;
  peer.error.clear();
  return options;
}

}  // namespace

kiln::Result<void> on_added(const World& /*world*/, kiln::Entity /*entity*/, Voice& voice) {
  voice.channel = 1;
  ++open_channels;
  return {};
}

void on_removed(const World& /*world*/, kiln::Entity /*entity*/, Voice& voice) {
  open_channels -= static_cast<std::size_t>(std::exchange(voice.channel, 0));
}

void system::Tally::run() {
  std::uint32_t& digest = resource<Match>().digest;
  for (const Shot& shot : events<Shot>()) digest += shot.by ? 5 : 0;
  each<kiln::Added<Seat>>([&](const Seat& seat) { digest += seat.number; });
}

void system::Play::run() {
  auto& match = resource<Match>();
  for (std::size_t player = 0; player < match.heroes.size(); ++player) {
    const Controls& controls = input<Controls>(player);
    kiln::Entity& hero = match.heroes[player];
    if (!controls.present) {
      if (hero) destroy(std::exchange(hero, {}));
      continue;
    }
    if (!hero) hero = create(prefab::Hero{static_cast<std::uint8_t>(player)}).value();
    get<Body>(hero)->at += controls.move;
    match.presses += controls.fire.pressed ? 1 : 0;
    if (controls.fire.held) emit(Shot{hero}).value();
    match.digest = match.digest * 31 + std::bit_cast<std::uint32_t>(controls.move.x) / 4096 +
                   match.presses + (controls.fire.held ? 3 : 0) +
                   static_cast<std::uint32_t>(controls.stance);
  }
}

Controls script(std::uint64_t seed, int player, std::uint64_t tick) {
  const auto number = static_cast<std::uint64_t>(player);
  const std::uint64_t length = 5 + 3 * number;
  kiln::Random random{(seed * 8 + number) * 1'000'003 + tick / length};
  const bool fires = random.below(3) == 0;
  return {.move = {1 + random.fraction(), random.fraction()},
          .fire = {.held = fires, .pressed = fires && tick % length == 0},
          .stance = random.below(2) == 0 ? Stance::calm : Stance::fierce};
}

Peer::Peer(const Capacities& capacities)
    : world{capacities}, timeline{world, [this] {
                                    world.run<schedule::Tick>();
                                    return extra ? extra() : kiln::Result<void>{};
                                  }} {}

void Peer::tick(std::uint64_t seed) {
  const kiln::Result<void> ticked =
      session->tick(script(seed, session->player(), timeline.now() + 1 + input_delay));
  if (!ticked) error = ticked.error().message();
}

Party::Party(Options options, simulated::Weather weather, std::uint64_t seed)
    : network{weather, seed}, seed{seed} {
  host.session =
      kiln::net::host(host.timeline, for_peer(host, std::move(options)), network.listen()).value();
}

Peer& Party::join(Options options, std::uint64_t origin, const Capacities& capacities) {
  connect(peers.emplace_back(capacities), std::move(options), origin);
  return peers.back();
}

void Party::connect(Peer& peer, Options options, std::uint64_t origin) {
  peer.session.reset();
  peer.session =
      kiln::net::join(peer.timeline, for_peer(peer, std::move(options)), network.connect(origin))
          .value();
  peer.machine = network.newest();
}

void Party::step(int steps) {
  for (; steps > 0; --steps) {
    network.pass(std::chrono::microseconds{16'667});
    for (Peer& peer : peers) {
      if (peer.session && !peer.is_frozen) peer.tick(seed);
    }
  }
}

bool Party::step_until(const std::function<bool()>& condition) {
  for (int steps = 0; steps < 30 * 60 && !condition(); ++steps) step();
  return condition();
}

bool Party::finishes_alike() {
  std::vector<Peer*> playing;
  for (Peer& peer : peers) {
    if (peer.session && !peer.has_ended() && !peer.is_frozen) playing.push_back(&peer);
  }
  const std::uint64_t last = host.timeline.now() + 60;
  for (Peer* peer : playing) peer->session->stop_at(last);
  return step_until([&] {
    return std::ranges::all_of(playing, [&](const Peer* peer) {
      return peer->session->finished() && peer->timeline.now() == last &&
             peer->world.hash() == host.world.hash();
    });
  });
}

}  // namespace brawl
