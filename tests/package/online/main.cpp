// A host and a guest in one program, which tick as fast as they can.
#include <duel/system/Strike.hpp>
#include <duel/world.hpp>
#include <kiln/net.hpp>

#include <chrono>
#include <iostream>

void duel::system::Strike::run() {
  each([&](Fighter& fighter) { fighter.hp -= input<Controls>(fighter.rival).strike.held ? 1 : 0; });
}

int main() {
  constexpr std::uint64_t ticks = 5000;
  duel::World hosts;
  duel::World guests;
  const kiln::Entity knight = hosts.create(duel::prefab::Knight{.rival = 1}).value();
  kiln::Timeline first{hosts, [&] { hosts.run<duel::system::Strike>(); }};
  kiln::Timeline second{guests, [&] { guests.run<duel::system::Strike>(); }};

  kiln::Result<kiln::net::Session> host = kiln::net::host(
      first, {.address = "127.0.0.1", .port = 0, .code = "word", .log = [](std::string_view) {}});
  kiln::Result<kiln::net::Session> guest =
      kiln::net::join(second, {.address = "127.0.0.1", .port = host->port(), .code = "word"});
  host->stop_at(ticks);
  guest->stop_at(ticks);

  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds{60};
  while (!(host->finished() && guest->finished()) && std::chrono::steady_clock::now() < deadline) {
    host->tick(duel::Controls{}).value();
    guest->tick(duel::Controls{.strike = {.held = second.now() % 100 == 50}}).value();
  }
  std::cout << "player " << guest->player() << ", tick " << guest->confirmed() << ", hp "
            << guests.get<duel::Fighter>(knight)->hp
            << (guest->confirmed_hash() == host->confirmed_hash() ? ", one hash\n" : "\n");
}
