#include <kiln/testing/catch.hpp>

#include <cmath>
#include <cstdio>
#include <filesystem>
#include <random>
#include <thread>

#include "../core/support/allocations.hpp"
#include "../timeline/said.hpp"
#include "brawl.hpp"

namespace {

using namespace std::chrono_literals;
using brawl::Controls, brawl::Party, brawl::Peer, hunt::said;
using kiln::net::State, kiln::net::Waiting;

struct TempFolder {
  TempFolder() { std::filesystem::create_directory(path); }
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder() { std::filesystem::remove_all(path); }

  std::filesystem::path path = std::filesystem::temp_directory_path() /
                               ("kiln_net_" + std::to_string(std::random_device{}()));
};

bool contains(const std::string& text, std::string_view part) {
  return text.find(part) != std::string::npos;
}

Peer& join_and_run(Party& party, const brawl::Options& options = {}) {
  Peer& guest = party.join(options, party.peers.size());
  REQUIRE(party.step_until([&] { return guest.is_running(); }));
  return guest;
}

/// Gives the replay's error, or its last tick.
std::string play_back(const std::filesystem::path& file) {
  Peer viewer;
  kiln::Result<void> outcome = viewer.timeline.play(file);
  while (outcome && viewer.timeline.playing()) outcome = viewer.timeline.tick();
  return outcome ? std::to_string(viewer.timeline.now()) : said(outcome);
}

/// Makes one peer's game differ from the others', as a system with a `static` might.
void plant_desync(Peer& peer) {
  peer.extra = [&peer] {
    const kiln::Entity hero = peer.world.resource<brawl::Match>().heroes[0];
    if (peer.timeline.now() == 209) peer.world.get<brawl::Body>(hero)->hp = 2;
    return kiln::Result<void>{};
  };
}

void weather_storms(std::uint64_t ticks, std::uint64_t seeds) {
  for (const int players : {2, 4, 8}) {
    brawl::Report sum;
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
      CAPTURE(players, seed);
      const brawl::Report report = brawl::play_in_storm(players, ticks, seed);
      CAPTURE(report.fault);
      REQUIRE(report.fault.empty());
      sum.hashes += report.hashes;
      sum.rollbacks += report.rollbacks;
      sum.returns += report.returns;
      sum.speed += report.speed / static_cast<double>(seeds);
    }
    CHECK(sum.hashes > ticks * seeds);
    CHECK(sum.rollbacks > ticks * seeds / 10);
    CHECK(sum.returns > 0);
    std::printf("%d peers: %.0f hashes, %.0f rollbacks, %d returns, %.2f ticks a call\n", players,
                static_cast<double>(sum.hashes), static_cast<double>(sum.rollbacks), sum.returns,
                sum.speed);
  }
}

}  // namespace

TEST_CASE("peers that come and go over a bad link confirm the hashes of an offline run") {
  weather_storms(1500, 3);
}

TEST_CASE("the same holds for 10,000 ticks and 50 seeds", "[.long]") { weather_storms(10'000, 50); }

TEST_CASE("a host waits for its players, and then all begin at the first tick") {
  Party party{{.min_players = 3}};
  Peer& first = party.join();
  CHECK(first.session->status().waiting == Waiting::host);
  party.step(30);
  CHECK(party.host.session->state() == State::connecting);
  CHECK(party.host.session->status().waiting == Waiting::players);
  CHECK(first.session->status().waiting == Waiting::players);
  CHECK(party.host.session->present(1));
  CHECK(party.host.timeline.now() == 0);

  Peer& second = join_and_run(party);
  CHECK(party.host.session->player() == 0);
  CHECK(first.session->player() == 1);
  CHECK(second.session->player() == 2);
  REQUIRE(party.finishes_alike());
  for (int player = 0; player < 8; ++player) {
    CHECK(second.session->present(player) == (player < 3));
    CHECK(second.world.input<Controls>(static_cast<std::size_t>(player)).present == (player < 3));
  }
}

TEST_CASE("prediction repeats the last input without its press, up to its limit") {
  Party party{{.input_delay = 0, .max_prediction = 5}};
  Peer& guest = join_and_run(party, {.input_delay = 0});
  party.step(20);
  guest.session->tick(Controls{.move = {7, 0}, .fire = {.held = true, .pressed = true}}).value();
  guest.is_frozen = true;
  std::vector<Controls> seen;
  party.host.extra = [&] {
    if (party.host.timeline.now() >= guest.timeline.now()) {
      seen.push_back(party.host.world.input<Controls>(1));
    }
    return kiln::Result<void>{};
  };
  party.step(20);

  REQUIRE(seen.size() == 5);
  for (const Controls& guess : seen) {
    CHECK(guess.move.x == 7);
    CHECK(guess.fire == kiln::ButtonState{.held = true});
  }
  CHECK(party.host.session->confirmed() == guest.timeline.now());
  CHECK(party.host.session->status().waiting == Waiting::input);
  CHECK(party.host.session->status().late_player == 1);

  SECTION("and a press in a call that runs no tick counts once") {
    const auto presses = [&] { return party.host.world.resource<brawl::Match>().presses; };
    const std::uint32_t before = presses();
    party.host.session->tick(Controls{.fire = {.pressed = true}}).value();
    for (int step = 0; step < 30; ++step) {
      party.network.pass(17ms);
      guest.session->tick().value();
      party.host.session->tick().value();
    }
    CHECK(presses() == before + 1);
  }
}

TEST_CASE("each tick is a repeat but once, and lockstep has no repeats") {
  const std::uint32_t window = GENERATE(0U, 16U);
  Party party{{.max_prediction = window}, simulated::stormy};
  std::uint64_t first_runs = 0;
  std::uint64_t repeats = 0;
  party.host.extra = [&] {
    ++(party.host.timeline.repeating() ? repeats : first_runs);
    return kiln::Result<void>{};
  };
  join_and_run(party, {.max_prediction = window});
  party.step(200);
  REQUIRE(party.finishes_alike());
  CHECK(first_runs == party.host.timeline.now());
  CHECK(repeats == party.host.session->status().repeated_ticks);
  CHECK((repeats == 0) == (window == 0));
}

TEST_CASE("a peer whose clock is fast is held back, and ping is the round trip") {
  Party party{{.max_prediction = 60}, {.round_trip = 100ms}};
  Peer& guest = join_and_run(party, {.max_prediction = 60});
  Peer& fast = GENERATE(true, false) ? guest : party.host;
  for (int round = 0; round < 40; ++round) {
    party.step(25);
    fast.tick(party.seed);
  }
  const auto lead = static_cast<std::int64_t>(guest.timeline.now() - party.host.timeline.now());
  CHECK(std::abs(lead) <= 4);
  CHECK(party.host.timeline.now() > 980);
  CHECK(guest.session->status().ping >= 100ms);
  CHECK(guest.session->status().ping <= 135ms);
}

TEST_CASE("a late guest gets the greeting and the world, and holds nobody up") {
  const std::vector<std::byte> greeting(300'000, std::byte{7});
  Party party{{.min_players = 1, .greeting = greeting}, {.round_trip = 150ms}};
  party.step(500);
  bool was_greeted = false;
  join_and_run(party, {.on_greeting = [&](std::span<const std::byte> bytes) {
                 was_greeted = std::ranges::equal(bytes, greeting);
                 return kiln::Result<void>{};
               }});
  party.step(100);
  CHECK(was_greeted);
  CHECK(party.host.timeline.now() + 5 >= static_cast<std::uint64_t>(party.network.now() * 60 / 1s));
  CHECK(party.finishes_alike());
}

TEST_CASE("a spectator sees only confirmed ticks, and is never waited for") {
  Party party{{}, simulated::stormy};
  join_and_run(party);
  Peer& spectator = join_and_run(party, {.spectate = true});
  party.step(100);
  spectator.is_frozen = true;
  const std::uint64_t before = party.host.timeline.now();
  party.step(200);
  CHECK(party.host.timeline.now() > before + 180);
  spectator.is_frozen = false;
  CHECK(party.finishes_alike());
  CHECK(spectator.session->player() == kiln::net::no_player);
  CHECK(spectator.session->status().rollbacks == 0);
  CHECK(party.host.session->status().spectators == 1);
}

TEST_CASE("a player who is cut off becomes absent, and gets the same place on coming back") {
  Party party{{.players = 4}};
  Peer& first = join_and_run(party);
  Peer& second = join_and_run(party);
  party.step(30);
  first.session->leave();
  party.network.cut(second.machine);
  REQUIRE(party.step_until([&] { return second.has_ended() && !party.host.session->present(2); }));
  CHECK(second.error == "nothing was heard from the host for 5000 ms");
  CHECK(second.timeline.now() == second.session->confirmed());
  CHECK(second.world.hash() == second.session->confirmed_hash());
  CHECK(party.host.error.empty());

  party.connect(second, {}, 2);
  REQUIRE(party.step_until([&] { return party.host.session->present(2); }));
  CHECK(second.session->player() == 2);
  CHECK(party.finishes_alike());
}

TEST_CASE("the loss of the host is an error, unless the match was over") {
  Party party;
  Peer& guest = join_and_run(party);
  const bool is_over = GENERATE(false, true);
  if (is_over) REQUIRE(party.finishes_alike());
  party.host.session.reset();
  REQUIRE(party.step_until([&] { return guest.has_ended(); }));
  CHECK(guest.error == (is_over ? "" : "the connection was closed: the host has left"));
  CHECK(said(guest.timeline.tick()) == "ok");
}

TEST_CASE("a recording holds the confirmed ticks, whenever it begins") {
  const TempFolder folder;
  Party party{{.min_players = 1}, simulated::stormy};
  party.step(50);
  Peer& guest = party.join();
  guest.timeline.record(folder.path / "guest").value();
  party.step(300);
  party.host.timeline.record().value();
  party.step(100);
  guest.session->leave();
  guest.timeline.stop_recording().value();
  party.host.timeline.save_recording(folder.path / "host").value();
  CHECK(play_back(folder.path / "guest") == std::to_string(guest.timeline.now()));
  CHECK(play_back(folder.path / "host") == std::to_string(party.host.session->confirmed()));
}

TEST_CASE("the tick function's error is passed on when its tick is confirmed") {
  Party party{{}, {.round_trip = 150ms}};
  party.host.extra = [&]() -> kiln::Result<void> {
    if (party.host.timeline.now() != 49) return {};
    return kiln::Error{"oops"};
  };
  join_and_run(party);
  REQUIRE(party.step_until([&] { return party.host.error == "oops"; }));
  CHECK(party.host.session->confirmed() >= 50);
  party.host.error.clear();
  CHECK(party.finishes_alike());
  CHECK(party.host.error.empty());
}

TEST_CASE("a planted desync is reported with its entity and field, and recorded") {
  const TempFolder folder;
  Party party{{.desync_folder = folder.path.string()}, simulated::stormy};
  Peer& guest = join_and_run(party, {.desync_folder = folder.path.string()});
  plant_desync(guest);
  REQUIRE(party.step_until([&] { return guest.has_ended() && party.host.has_ended(); }));

  const std::string tick = guest.error.substr(15, 3);
  CHECK((tick == "220" || tick == "240"));
  for (const Peer& peer : party.peers) {
    CHECK(peer.error ==
          "desync at tick " + tick + " between the host and player 1: #0.0 Body.hp: 3, 2");
    CHECK(contains(peer.log, "\n  #0.0 Body.hp: 3, 2\n"));
    CHECK(!contains(peer.log, "more than its input"));
  }
  CHECK(play_back(folder.path / ("desync-" + tick + "-host.replay")) == tick);
  CHECK(contains(play_back(folder.path / ("desync-" + tick + "-player1.replay")),
                 "diverges at tick 210"));
}

TEST_CASE("a desync names the side that cannot repeat itself") {
  Party party;
  Peer& guest = join_and_run(party);
  REQUIRE(party.finishes_alike());
  guest.world.resource<brawl::Match>().presses += 100;
  for (Peer& peer : party.peers) peer.session->stop_at(UINT64_MAX);
  REQUIRE(party.step_until([&] { return guest.has_ended(); }));
  CHECK(contains(guest.log, "Match.presses"));
  CHECK(contains(guest.log, "more than its input"));
  CHECK(!contains(party.host.log, "more than its input"));
}

TEST_CASE("the others play on after one guest's desync") {
  Party party{{}, simulated::stormy};
  Peer& sound = join_and_run(party);
  const bool spectates = GENERATE(false, true);
  Peer& odd = party.join({.spectate = spectates});
  plant_desync(odd);
  REQUIRE(party.step_until([&] { return odd.has_ended(); }));
  CHECK(contains(odd.error, "Body.hp: 3, 2"));
  CHECK(party.host.error == (spectates ? "" : odd.error));
  CHECK(party.host.is_running());
  CHECK(party.finishes_alike());
  CHECK(sound.error.empty());
}

TEST_CASE("a session has its timeline to itself, and either may be destroyed first") {
  Party party{{.min_players = 1}};
  kiln::Timeline& timeline = party.host.timeline;
  timeline.keep_history();
  party.step(5);
  CHECK(said(timeline.tick()) == "cannot tick while a session runs this timeline");
  CHECK(said(timeline.rewind_to(0)) == "cannot rewind while a session runs this timeline");
  CHECK(kiln::net::join(timeline, {}, party.network.connect(0)).error().message() ==
        "cannot go online while a session runs this timeline");
  CHECK(said(party.host.session->tick(brawl::Body{})) ==
        "a session's tick takes the schema's input, which is Controls");

  timeline = kiln::Timeline{party.host.world, [] {}};
  CHECK(said(party.host.session->tick()) == "the session's timeline has been destroyed");
}

TEST_CASE("a match allocates nothing once it runs") {
  Party party{{}, simulated::stormy};
  Peer& guest = join_and_run(party);
  party.network.reserve(256);
  const std::size_t before = support::allocations();
  party.step(300);
  CHECK(support::allocations() == before);
  CHECK(guest.session->status().rollbacks > 10);
}

TEST_CASE("three peers finish a match over ENet on the loopback address") {
  Party party;
  Peer& host = party.host;
  const auto keep_log = [&](std::string_view line) { host.log = line; };
  host.session.reset();
  host.session =
      kiln::net::host(host.timeline, {.port = 0, .min_players = 3, .log = keep_log}).value();
  const std::string code = host.session->code();
  CHECK(code.size() == 8);
  CHECK(host.log == "the code to join is " + code);

  Peer stranger;
  const std::uint16_t port = host.session->port();
  CHECK(contains(std::string{kiln::net::host(stranger.timeline, {.port = port}).error().message()},
                 "the port is in use"));
  for (const char* address : {"127.0.0.1", "localhost"}) {
    Peer& guest = party.peers.emplace_back();
    guest.session =
        kiln::net::join(guest.timeline, {.address = address, .port = port, .code = code}).value();
  }
  const auto run_until = [&](const auto& condition) {
    for (int round = 0; round < 20'000 && !condition(); ++round) {
      party.step();
      if (stranger.session) stranger.tick();
      std::this_thread::sleep_for(200us);
    }
    return condition();
  };
  for (Peer& peer : party.peers) peer.session->stop_at(300);
  REQUIRE(run_until([&] { return host.session->finished(); }));
  for (const Peer& peer : party.peers) CHECK(peer.world.hash() == host.world.hash());

  stranger.session = kiln::net::join(stranger.timeline, {.port = port, .code = "guess"}).value();
  REQUIRE(run_until([&] { return stranger.has_ended(); }));
  CHECK(stranger.error == "the host refused: the code is wrong");

  host.session.reset();
  Peer& guest = party.peers.back();
  guest.session->stop_at(UINT64_MAX);
  REQUIRE(run_until([&] { return guest.has_ended(); }));
  CHECK(guest.error == "the connection was closed: the host has left");

  guest.session = kiln::net::join(guest.timeline, {.port = port, .timeout = 20ms}).value();
  REQUIRE(run_until([&] { return guest.has_ended(); }));
  CHECK(contains(guest.error, "no host answered"));
}

TEST_CASE("hooks stay paired through rollbacks, late joins and departures") {
  {
    Party party{{}, simulated::stormy};
    join_and_run(party);
    party.step(60);
    Peer& late = join_and_run(party);
    for (int step = 0; step < 240; ++step) {
      if (step == 120) late.session->leave();
      party.step();
      std::size_t voices = 0;
      for (const Peer& peer : party.peers) voices += peer.world.count<brawl::Voice>();
      REQUIRE(brawl::open_channels == voices);
    }
    CHECK(party.host.session->status().rollbacks > 10);
    CHECK(party.host.world.count<brawl::Voice>() == 2);
    CHECK(party.finishes_alike());
  }
  CHECK(brawl::open_channels == 0);
}
