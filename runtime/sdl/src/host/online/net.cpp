#include <kiln/detail/io/byte_reader.hpp>
#include <kiln/detail/io/byte_writer.hpp>
#include <kiln/detail/timeline/driver.hpp>
#include <kiln/detail/timeline/frame.hpp>
#include <kiln/net.hpp>

#include "../replay/reel.hpp"
#include "online.hpp"
#include "waiting.hpp"

#include <algorithm>
#include <iostream>
#include <utility>

namespace kiln::detail {
namespace {

class OnlineMatch final : public Online {
 public:
  OnlineMatch(kiln::net::Session session, HostState& host, const Options& options)
      : session_{std::move(session)},
        host_{host},
        options_{options},
        driver_{timeline::driver_of(*host.timeline)},
        own_input_(driver_.core().schema.input->type.size) {
    if (options.ticks) session_.stop_at(*options.ticks);
    publish_status();
  }

  Result<void> tick() override {
    // Ticks put the host's input there, but the fields that the game sets must stay this player's.
    std::copy_n(driver_.core().inputs.at(0), own_input_.size(), own_input_.data());
    const Result<void> outcome = net::tick_with(session_, own_input_.data());
    std::ranges::copy(own_input_, driver_.core().inputs.at(0));
    timeline::clear_presses(driver_.core());
    publish_status();
    if (outcome || session_.state() == kiln::net::State::ended) return outcome;
    std::cerr << "warning: " << outcome.error() << '\n';  // The others play on.
    return {};
  }

  [[nodiscard]] bool finished() const override { return options_.ticks && session_.finished(); }
  void leave() override { session_.leave(); }

  [[nodiscard]] std::optional<NoticeText> notice() const override {
    return waiting_notice(session_, options_);
  }

 private:
  void publish_status() {
    const kiln::net::Status status = session_.status();
    host_.connection =
        Connection{session_.player(), status.ping.count(), status.rollbacks, status.last_rollback};
  }

  kiln::net::Session session_;
  HostState& host_;
  const Options& options_;
  timeline::Driver& driver_;
  io::Bytes own_input_;
};

kiln::net::Options common_options(const HostState& host, const sdl::Settings& settings,
                                  const Options& options) {
  const Endpoint& endpoint = options.host ? *options.host : *options.join;
  const auto rate = static_cast<std::uint32_t>(settings.ticks_per_second);
  std::string version{settings.title};
  if (!settings.version.empty()) version.append(" ").append(settings.version);
  return {.address = endpoint.address,
          .port = endpoint.port,
          .code = options.code,
          .input_delay = std::clamp(rate / 30, 1U, 32U),
          .max_prediction = std::clamp(rate / 4, 4U, 128U),
          .ticks_per_second = rate,
          .version = std::move(version),
          .desync_folder = host.data_folder.empty() ? "." : host.data_folder};
}

/// Ticks may read the seed, so the host's greeting gives it to every guest.
Result<void> take_seed(std::span<const std::byte> greeting, HostState& host,
                       std::string_view title) {
  if (greeting.size() != sizeof host.origin.seed) return Error{"the host sent no seed"};
  host.origin.seed = io::ByteReader{greeting}.get<std::uint64_t>();
  timeline::driver_of(*host.timeline).sections = sections_for(title, {.seed = host.origin.seed});
  return {};
}

}  // namespace

Result<std::unique_ptr<Online>> go_online(HostState& host, const sdl::Settings& settings,
                                          const Options& options) {
  const InputInfo* input =
      host.timeline != nullptr ? timeline::driver_of(*host.timeline).core().schema.input : nullptr;
  if (input == nullptr) {
    return Error{"online play needs a game that hands over its timeline and declares its input"};
  }
  const bool has_places = input->players > 1;  // If not, guests can only watch.
  kiln::net::Options chosen = common_options(host, settings, options);
  if (options.host) {
    chosen.min_players = has_places ? 2 : 1;
    io::append(chosen.greeting, [&](io::ByteWriter& out) { out.put(host.origin.seed); });
  } else {
    chosen.spectate = options.spectate || !has_places;
    chosen.on_greeting = [&host, title = settings.title](std::span<const std::byte> greeting) {
      return take_seed(greeting, host, title);
    };
  }
  auto session = options.host ? kiln::net::host(*host.timeline, std::move(chosen))
                              : kiln::net::join(*host.timeline, std::move(chosen));
  if (!session) return session.error();
  if (options.host)
    std::cerr << "others can join with " << invitation(*session, *options.host) << '\n';
  return std::unique_ptr<Online>{std::make_unique<OnlineMatch>(std::move(*session), host, options)};
}

}  // namespace kiln::detail
