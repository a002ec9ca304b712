#include <kiln/net.hpp>

#include <utility>

#include "enet_transport.hpp"
#include "gate.hpp"
#include "match.hpp"

namespace kiln::detail::net {
namespace {

using kiln::net::Session;

constexpr Time max_timeout = std::chrono::hours{1};

Result<void> check_range(std::string_view name, std::int64_t value, std::int64_t least,
                         std::int64_t most) {
  if (value >= least && value <= most) return {};
  return Error{name, " is ", value, ", but must be from ", least, " to ", most};
}

Result<void> check_word(std::string_view name, std::string_view word) {
  if (word.size() <= max_word_size && is_printable(word)) return {};
  return Error{"the ", name, " must have at most ", max_word_size,
               " bytes, and no control characters"};
}

Result<void> first_error(std::initializer_list<Result<void>> results) {
  for (const Result<void>& result : results) {
    if (!result) return result;
  }
  return {};
}

Result<void> check_shared(const SchemaInfo& schema, const Options& options) {
  if (schema.input == nullptr) return Error{"the schema declares no input"};
  if (const std::size_t size = timeline::frame_size(schema) / schema.input->players;
      size > max_input_size) {
    return Error{"one player's ", schema.input->name, " takes ", size, " bytes, and the limit is ",
                 max_input_size};
  }
  if (options.input_delay == 0 && options.max_prediction == 0) {
    return Error{"input_delay and max_prediction cannot both be 0"};
  }
  return first_error(
      {check_word("code", options.code), check_word("version", options.version),
       check_range("input_delay", options.input_delay, 0, max_input_delay),
       check_range("max_prediction", options.max_prediction, 0, max_window),
       check_range("ticks_per_second", options.ticks_per_second, 1, max_ticks_per_second),
       check_range("timeout", options.timeout.count(), 1, max_timeout.count())});
}

/// Also fills in the number of players.
Result<void> check_host(const timeline::Driver& driver, Options& options) {
  const SchemaInfo& schema = driver.core().schema;
  if (Result<void> sound = check_shared(schema, options); !sound) return sound;
  if (driver.now() > max_first_tick) return Error{"the timeline is past tick ", max_first_tick};
  const auto seats = static_cast<int>(schema.input->players);
  if (seats == 1 && options.min_players > 1) {
    return Error{"the input ", schema.input->name, " has one player; give it `players: 2`"};
  }
  if (options.players == 0) options.players = seats;
  return first_error({check_range("players", options.players, 1, seats),
                      check_range("min_players", options.min_players, 1, options.players),
                      check_range("spectators", options.spectators, 0, max_spectators)});
}

Result<void> check_guest(const timeline::Driver& driver, const Options& options) {
  if (Result<void> sound = check_shared(driver.core().schema, options); !sound) return sound;
  if (options.player == no_player) return {};
  return check_range("player", options.player, 1, max_players - 1);
}

Result<Session> open_session(timeline::Driver& driver, std::unique_ptr<Match> match) {
  if (Result<void> online = driver.go_online(*match); !online) return online.error();
  return Session{std::move(match)};
}

Error cannot(std::string_view action, const Error& cause) {
  return Error{"cannot ", action, ": ", cause.message()};
}

}  // namespace

Result<void> tick_with(Session& session, const void* input) {
  return session.tick_with(input, nullptr);
}

}  // namespace kiln::detail::net

namespace kiln::net {

namespace inside = detail::net;

Result<Session> host(Timeline& timeline, Options options, std::unique_ptr<Transport> transport) {
  detail::timeline::Driver& driver = detail::timeline::driver_of(timeline);
  if (const Result<void> sound = inside::check_host(driver, options); !sound) {
    return inside::cannot("host", sound.error());
  }
  if (!transport) {
    auto made = inside::listen_with_enet(options);
    if (!made) return inside::cannot("host", made.error());
    transport = std::move(*made);
  }
  const bool makes_code = options.code.empty();
  if (makes_code) options.code = inside::make_code();
  auto match = inside::make_host(driver, std::move(options), std::move(transport));
  const inside::Match& made = *match;
  Result<Session> session = inside::open_session(driver, std::move(match));
  if (session && makes_code) made.say("the code to join is " + session->code());
  return session;
}

Result<Session> join(Timeline& timeline, Options options, std::unique_ptr<Transport> transport) {
  detail::timeline::Driver& driver = detail::timeline::driver_of(timeline);
  if (const Result<void> sound = inside::check_guest(driver, options); !sound) {
    return inside::cannot("join", sound.error());
  }
  if (!transport) {
    auto made = inside::connect_with_enet(options);
    if (!made) return inside::cannot("join", made.error());
    transport = std::move(*made);
  }
  return inside::open_session(driver,
                              inside::make_guest(driver, std::move(options), std::move(transport)));
}

Session::Session(std::unique_ptr<inside::Match> match) : match_{std::move(match)} {}
Session::Session(Session&& other) noexcept = default;

Session& Session::operator=(Session&& other) noexcept {
  const Session old{std::exchange(match_, std::move(other.match_))};
  return *this;
}

Session::~Session() {
  if (match_) match_->leave();
}

Result<void> Session::tick_with(const void* input, const void* type) {
  return match_->tick(input, type);
}

State Session::state() const { return match_->state(); }
Status Session::status() const { return match_->status(); }
int Session::player() const { return match_->player(); }
bool Session::present(int player) const { return match_->present(player); }
std::uint64_t Session::confirmed() const { return match_->confirmed(); }
std::uint64_t Session::confirmed_hash() const { return match_->confirmed_hash(); }
const std::string& Session::code() const { return match_->options().code; }
std::uint16_t Session::port() const { return match_->options().port; }
void Session::stop_at(std::uint64_t tick) { match_->stop_at(tick); }
bool Session::finished() const { return match_->finished(); }
void Session::leave() { match_->leave(); }

}  // namespace kiln::net
