#include <kiln/detail/net/messages.hpp>
#include <kiln/detail/timeline/driver.hpp>
#include <kiln/detail/values/table.hpp>
#include <kiln/testing/catch.hpp>

#include <algorithm>
#include <limits>

#include "brawl.hpp"

namespace {

namespace wire = kiln::detail::net;
using namespace std::chrono_literals;
using brawl::Options, brawl::Party, brawl::Peer;
using Bytes = std::vector<std::byte>;

Bytes packet_of(const wire::Message& message) {
  wire::Packet packet;
  const wire::ByteView bytes = wire::write_message(message, packet);
  return {bytes.begin(), bytes.end()};
}

/// An entry of brawl's: presence, move, fire, stance and the field `present`.
Bytes entry_with(std::size_t index, int value) {
  Bytes entry(13);
  entry.front() = entry.back() = std::byte{1};
  entry[index] = static_cast<std::byte>(value);
  return entry;
}

Bytes input_for(int seat, std::uint64_t tick, const Bytes& entry = entry_with(0, 1)) {
  wire::RunWriter writer;
  writer.add(seat, tick, entry);
  return packet_of(wire::Inputs{.seats = 8, .runs = writer.runs()});
}

std::string refusal_of(Party& party, const Peer& guest) {
  REQUIRE(party.step_until([&] { return guest.has_ended(); }));
  return guest.error;
}

/// The Hello that a real guest sends, as a packet.
Bytes real_hello() {
  simulated::Network network;
  Peer guest;
  guest.session = kiln::net::join(guest.timeline, {.code = "word"}, network.connect(0)).value();
  guest.tick();
  const auto host = network.listen();
  host->receive();
  const wire::ByteView packet = host->receive()->packet;
  Bytes hello{packet.begin(), packet.end()};
  guest.session.reset();
  return hello;
}

/// What a host answers a stranger who says only this.
std::string answer_to(const Bytes& packet) {
  Party party;
  const auto stranger = party.network.connect(0);
  party.network.forge(party.network.newest(), 0, packet);
  party.step();
  stranger->receive();
  const wire::Message answer = wire::read_message(stranger->receive()->packet).value();
  const auto* goodbye = std::get_if<wire::Goodbye>(&answer);
  return goodbye != nullptr ? std::string{goodbye->reason} : "welcome";
}

}  // namespace

TEST_CASE("each refusal says why, and leaves the guest's world alone") {
  Party party{{.version = "1.1", .players = 2, .spectators = 0}};
  const auto refusal = [&](const Options& options, const brawl::Capacities& capacities = {}) {
    const Peer& guest = party.join(options, 0, capacities);
    const std::uint64_t hash = guest.world.hash();
    const std::string error = refusal_of(party, guest);
    CHECK(guest.world.hash() == hash);
    return error.substr(std::string_view{"the host refused: "}.size());
  };
  party.join({.version = "1.1"});
  party.step(30);
  CHECK(refusal({.code = "wordword", .version = "1.0"}) == "the code is wrong");
  CHECK(refusal({.version = "1.0"}) == "the host's version is '1.1', and the guest's is '1.0'");
  CHECK(refusal({.version = "1.1"}, {.entities = 65}) ==
        "the two worlds have different capacities");
  CHECK(refusal({.version = "1.1"}) == "the match is full: it has 2 places");
  CHECK(refusal({.version = "1.1", .player = 1}) == "player 1's place is taken");
  CHECK(refusal({.version = "1.1", .player = 2}) == "the match has no player 2");
  CHECK(refusal({.version = "1.1", .spectate = true}) ==
        "there is no place for another spectator: the host takes 0");
  CHECK(party.finishes_alike());
}

TEST_CASE("a guest needs the same protocol, game and schema") {
  const Bytes real = real_hello();
  const auto answer = [&](auto alter) {
    auto hello = std::get<wire::Hello>(wire::read_message(real).value());
    alter(hello);
    return answer_to(packet_of(hello));
  };
  CHECK(answer_to(real) == "welcome");
  CHECK(answer([](wire::Hello& hello) { hello.protocol = 9; }) ==
        "the host speaks version 1 of Kiln's protocol, and the guest version 9");
  CHECK(answer([](wire::Hello& hello) { hello.game = "hunt"; }) ==
        "the host's game is 'brawl', and the guest's is 'hunt'");
  CHECK(answer([](wire::Hello& hello) { ++hello.schema; }) ==
        "the two games were built from different schemas");
  CHECK(answer([](wire::Hello& hello) { hello.version = "\x1b[2J"; }) ==
        "a packet is malformed: a text has a control character");
  CHECK(answer_to(input_for(1, 1)) == "a message came out of turn");
}

TEST_CASE("a changed table ends a match, and is named to a guest with the old one") {
  const Bytes old_hello = real_hello();
  Party party{{.min_players = 1}};
  kiln::detail::Table& table =
      kiln::detail::timeline::driver_of(party.host.timeline).core().schema.tables[0].get();
  const auto reload = [&](float reach) {
    const std::string_view bytes[] = {
        {table.edition().bytes.begin(), table.edition().bytes.size()}};
    auto* const edition = new kiln::detail::Edition{table.type(), bytes};
    edition->values.as<brawl::Build>()->reach = reach;
    table.replace(edition);
    party.step();
  };
  reload(1);
  CHECK(party.host.error.empty());
  reload(2);
  CHECK(party.host.error == "a table was reloaded");
  CHECK(answer_to(old_hello) == "the two games have different tables: Builds has changed");
  reload(1);
}

TEST_CASE("wrong codes from one origin are answered once a second, and others are not kept") {
  Party party;
  const auto answered = [&] { return std::ranges::count_if(party.peers, &Peer::has_ended); };
  for (int guess = 0; guess < 4; ++guess) party.join({.code = "guess"}, 66);
  const Peer& neighbour = party.join({}, 66);
  const Peer& other = party.join({}, 67);
  party.step(30);
  CHECK(answered() == 1);
  CHECK(other.is_running());
  party.step(60);
  CHECK(answered() == 2);
  CHECK(neighbour.session->player() == kiln::net::no_player);
  CHECK(party.step_until([&] { return neighbour.is_running(); }));
}

TEST_CASE("guesses from many origins are slowed together") {
  Party party;
  for (std::uint64_t origin = 0; origin < 20; ++origin) party.join({.code = "guess"}, origin);
  party.step(30);
  CHECK(std::ranges::count_if(party.peers, &Peer::has_ended) == 16);
}

TEST_CASE("silent callers take no more than their share of connections, and not for long") {
  Party party;
  for (std::size_t count = 0; count < wire::max_callers_from_one_origin; ++count) {
    party.network.connect(66);
  }
  CHECK(refusal_of(party, party.join({}, 66)) == "the host refused: too many are trying to join");
  party.step(8 * 60);
  const Peer& guest = party.join({}, 66);
  CHECK(party.step_until([&] { return guest.is_running(); }));
}

TEST_CASE("a bad packet drops its sender and nothing else") {
  struct Offence {
    Bytes packet;
    std::string reason;
    int times = 1;
  };
  Bytes truncated = input_for(2, 100);
  truncated.pop_back();
  Bytes infinite = entry_with(4, 0x7F);
  infinite[3] = std::byte{0x80};
  const std::string impossible = "an input has an impossible value";
  const std::vector<Offence> offences = {
      {{}, "a packet is malformed: it ends too soon"},
      {{std::byte{99}}, "a packet is malformed: its kind is unknown"},
      {Bytes(1201, std::byte{3}), "a packet is malformed: it is too large"},
      {truncated, "a packet is malformed: it ends too soon"},
      {input_for(2, 100, Bytes(14, std::byte{1})),
       "a packet is malformed: a change lies outside the input"},
      {input_for(0, 100), "a guest sent input for player 0"},
      {input_for(1, 100), "a guest sent input for player 1"},
      {input_for(8, 100), "there is no player 8"},
      {input_for(2, 9000), "a guest sent input for tick 9000, which is not due"},
      {input_for(2, 100, entry_with(0, 0)), impossible},
      {input_for(2, 100, entry_with(11, 2)), impossible},
      {input_for(2, 100, entry_with(12, 0)), impossible},
      {input_for(2, 100, infinite), impossible},
      {packet_of(wire::Inputs{.seats = 2}), "a packet has the wrong number of players"},
      {packet_of(wire::Piece{}), "a piece of a save came that was not expected"},
      {packet_of(wire::Receipt{}), "a receipt came for nothing that was sent"},
      {packet_of(wire::Mismatch{100}), "a message came out of turn"},
      {packet_of(wire::Check{.tick = 9000}), "a message came out of turn", 2},
      {packet_of(wire::Inputs{.seats = 8}), "there were more than 1000 packets a second", 2100},
  };
  for (const Offence& offence : offences) {
    CAPTURE(offence.reason);
    Party party;
    const Peer& bystander = party.join();
    const Peer& offender = party.join();
    party.step(30);
    for (int time = 0; time < offence.times; ++time) {
      party.network.forge(offender.machine, 0, offence.packet);
    }
    CHECK(refusal_of(party, offender) == "the connection was closed: " + offence.reason);
    CHECK(party.finishes_alike());
    CHECK(party.host.error.empty());
    CHECK(bystander.error.empty());
    CHECK(bystander.session->present(1));
    CHECK(!bystander.session->present(2));
  }
}

TEST_CASE("a guest that keeps talking but gives no input is dropped") {
  Party party;
  const Peer& bystander = party.join();
  Peer& idler = party.join();
  party.step(30);
  idler.session->stop_at(40);
  REQUIRE(party.step_until([&] { return bystander.timeline.now() > 200; }));
  CHECK(
      party.host.log.ends_with("player 2 is gone: the guest kept the match waiting for 5000 ms\n"));
}

TEST_CASE("a guest drops a host that sends nonsense, and gives up on one that is not there") {
  Party party;
  party.host.is_frozen = true;
  const Peer& guest = party.join();
  party.network.forge(
      0, guest.machine,
      packet_of(wire::Welcome{.seat = 1, .ticks_per_second = 60, .save_size = ~0U}));
  CHECK(refusal_of(party, guest) ==
        "the host was dropped: a packet is malformed: a save's size is out of range");
  CHECK(refusal_of(party, party.join()) == "nothing was heard from the host for 10000 ms");
}

TEST_CASE("a player's own impossible values are mended") {
  Party party{{.input_delay = 0, .min_players = 1}};
  const brawl::Controls odd{.move = {std::numeric_limits<float>::quiet_NaN(), 2},
                            .stance = std::bit_cast<brawl::Stance>(std::uint8_t{9}),
                            .present = false};
  party.host.session->tick(odd).value();
  const brawl::Controls& used = party.host.world.input<brawl::Controls>();
  CHECK(used.move == kiln::Vec2{0, 2});
  CHECK(used.stance == brawl::Stance::calm);
  CHECK(used.present);
}

TEST_CASE("options that cannot work are refused by name") {
  Peer peer;
  const auto hosting = [&](const Options& options) {
    return std::string{kiln::net::host(peer.timeline, options).error().message()};
  };
  CHECK(hosting({.input_delay = 33}) == "cannot host: input_delay is 33, but must be from 0 to 32");
  CHECK(hosting({.input_delay = 0, .max_prediction = 0}) ==
        "cannot host: input_delay and max_prediction cannot both be 0");
  CHECK(hosting({.players = 9}) == "cannot host: players is 9, but must be from 1 to 8");
  CHECK(hosting({.code = std::string(65, 'a')}) ==
        "cannot host: the code must have at most 64 bytes, and no control characters");
  for (const std::string address : {"", "my pc", "127.0.1", "127.0.0.256", "127.0.0.1.1", "::1"}) {
    CHECK(hosting({.address = address}) ==
          "cannot host: the address must be IPv4 in numbers, such as 192.168.1.20, and not '" +
              address + "'");
  }
  CHECK(kiln::net::join(peer.timeline, {.port = 0}).error().message() ==
        "cannot join: a guest needs the host's own address and port, and not 127.0.0.1:0");
}
