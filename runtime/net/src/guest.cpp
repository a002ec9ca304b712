#include <algorithm>
#include <utility>

#include "input_sender.hpp"
#include "match.hpp"

namespace kiln::detail::net {
namespace {

/// How many times as fast as the match a guest runs while it catches up.
constexpr Tick catching_up_speed = 8;

/// Loads the host's world, catches up with it, and then plays or watches.
class Guest final : public Match {
 public:
  Guest(timeline::Driver& driver, Options options, std::unique_ptr<Transport> transport)
      : Match{driver, std::move(options), std::move(transport)},
        agreed_{driver.core()},
        checked_{driver.core()} {}

 private:
  void handle(const Transport::Event& event) override;
  void update() override;
  [[nodiscard]] bool is_running() const override;
  void describe(Status& status) const override;
  void on_checkpoint(const Core& state, Tick tick) override;
  void close_links(const Error& reason) override;

  void introduce(Transport::Peer host);
  Result<void> hear(const Message& message);
  Result<void> hear(const Welcome& welcome);
  Result<void> hear(const Inputs& inputs);
  void hear(const Mismatch& mismatch);
  void use_download();
  Result<void> load_world(ByteView bytes);
  void lose_host(const Error& reason);

  void check_patience();
  void play();
  void catch_up();
  void watch();
  void run_out();
  Tick run_ticks(Tick most, timeline::Pass pass);
  void send_inputs(Transport::Delivery delivery);

  std::optional<Time> first_call_;
  std::optional<Link> link_;
  std::optional<Welcome> welcome_;
  std::optional<InputSender> sender_;
  Pace pace_;
  bool has_match_started_ = false;
  bool has_caught_up_ = false;
  bool has_told_finish_ = false;
  Tick first_own_ = 0;

  KeptState agreed_;   // the last state that the host is known to share
  KeptState checked_;  // held while the host is judging it
  std::optional<Desync> desync_;
  std::optional<Error> loss_;  // of the host
};

bool Guest::is_running() const {
  return is_playing() || (has_match_started_ && player() == no_player);
}

void Guest::describe(Status& status) const {
  status.ping = pace_.ping();
  if (link_) status.silence = link_->silence();
  if (desync_) {
    status.waiting = Waiting::desync;
  } else if (!welcome_) {
    status.waiting = Waiting::host;
  } else if (!is_running()) {
    status.waiting = pace_.has_heard() && !has_match_started_ ? Waiting::players : Waiting::world;
  }
}

// Hearing

void Guest::handle(const Transport::Event& event) {
  using Kind = Transport::Event::Kind;
  if (loss_) return;
  if (event.kind == Kind::disconnected) {
    lose_host(link_ ? Error{"the connection to the host was lost"} : Error{"no host answered"});
  } else if (!link_) {
    if (event.kind == Kind::connected) introduce(event.peer);
  } else if (event.kind == Kind::received) {
    const Result<void> heard =
        link_->receive(event.packet).and_then([&](const Message& each) { return hear(each); });
    if (heard) return;
    link_->close(heard.error());
    lose_host(Error{"the host was dropped: ", heard.error().message()});
  }
}

void Guest::introduce(Transport::Peer host) {
  Hello hello = identity().hello();
  hello.code = options().code;
  if (options().player != no_player) hello.seat = static_cast<std::uint8_t>(options().player);
  if (options().spectate) hello.seat = spectator_seat;
  link_.emplace(wire(), host).send(hello);
}

Result<void> Guest::hear(const Message& message) {
  const auto* welcome = std::get_if<Welcome>(&message);
  const auto* checked = std::get_if<Checked>(&message);
  const auto* mismatch = std::get_if<Mismatch>(&message);
  if (const auto* inputs = std::get_if<Inputs>(&message); inputs != nullptr && has_begun()) {
    return hear(*inputs);
  }
  if (welcome != nullptr && !welcome_) return hear(*welcome);

  if (const auto* goodbye = std::get_if<Goodbye>(&message)) {
    lose_host(
        Error{welcome_ ? "the connection was closed: " : "the host refused: ", goodbye->reason});
  } else if (checked != nullptr && checked_.is_held()) {
    if (checked->was_compared) std::swap(agreed_, checked_);
    checked_.release();
  } else if (mismatch != nullptr && checked_.is_held()) {
    hear(*mismatch);
  } else if (std::holds_alternative<Piece>(message)) {
    if (!link_->is_downloading()) use_download();
  } else if (!std::holds_alternative<Receipt>(message)) {
    return Error{"a message came out of turn"};
  }
  return {};
}

Result<void> Guest::hear(const Welcome& welcome) {
  const bool is_seat = welcome.seat != 0 && welcome.seat < driver().core().schema.input->players;
  if (options().spectate ? welcome.seat != spectator_seat : !is_seat) {
    return Error{"there is no place for player ", welcome.seat};
  }
  welcome_ = welcome;
  if (is_seat) take_seat(welcome.seat);
  link_->expect_download(std::size_t{welcome.greeting_size} + welcome.save_size);
  return {};
}

Result<void> Guest::hear(const Inputs& inputs) {
  if (desync_) return {};
  if (!pace_.has_heard()) sender_->hurry();
  pace_.hear(inputs, now(), time());
  has_match_started_ |= inputs.is_ready;
  if (first_own_ == 0 && player() != no_player) first_own_ = inputs.milestone;
  if (is_playing() && inputs.seats == 1) {
    sender_->acknowledge(player(), std::min(inputs.known[0], log().known(player())));
    log().set_accepted(sender_->acknowledged(player()));
  }
  return take_entries(inputs.runs, [&](int seat, Tick tick, ByteView /*entry*/) -> Result<void> {
    const bool is_own = seat == player() && is_playing() && tick > log().known(seat);
    if (is_own) return Error{"the host sent this player's own input"};
    return {};
  });
}

void Guest::hear(const Mismatch& mismatch) {
  desync_.emplace(checked_, Desync::Side::guest, player());
  const bool has_inputs = agreed_.tick() + log().reach() > now();
  record_desync(*desync_, has_inputs ? agreed_ : checked_);
  checked_.release();
  link_->expect_download(mismatch.save_size);
  if (!link_->is_downloading()) use_download();
}

void Guest::use_download() {
  const io::Bytes bytes = link_->take_download();
  if (desync_) {
    compare_saves(*desync_, bytes);
    desync_->send_save(*link_);  // only now, since the host hangs up once it has this
  } else if (const Result<void> loaded = load_world(bytes); !loaded) {
    end(Error{"cannot take the host's world: ", loaded.error().message()});
  }
}

Result<void> Guest::load_world(ByteView bytes) {
  if (options().on_greeting) {
    Result<void> greeted = options().on_greeting(bytes.first(welcome_->greeting_size));
    if (!greeted) return greeted;
  }
  const ByteView save = bytes.subspan(welcome_->greeting_size);
  if (Result<void> loaded = driver().adopt(save, welcome_->tick, welcome_->hash); !loaded) {
    return loaded;
  }
  begin(welcome_->ticks_per_second);
  sender_.emplace(now(), welcome_->ticks_per_second);
  agreed_.capture(driver().core(), now());
  return {};
}

void Guest::lose_host(const Error& reason) {
  loss_ = desync_ ? desync_->error() : reason;
  if (link_) wire().transport->disconnect(link_->peer());
  link_.reset();
}

// Each call of `tick`

void Guest::update() {
  if (!loss_) check_patience();
  if (loss_) {
    run_out();
    return;
  }
  if (!has_begun() || desync_) return;

  if (!is_playing() && has_match_started_ && first_own_ != 0 &&
      log().known(player()) + 1 >= first_own_) {
    sender_->acknowledge(player(), log().known(player()));
    log().set_accepted(log().known(player()));
    log().cut(player());
    begin_playing();
  }
  if (is_playing()) {
    play();
  } else if (player() != no_player) {
    catch_up();
  } else {
    watch();
  }
  rollback().settle();
  if (std::exchange(has_told_finish_, finished()) != finished()) sender_->hurry();
  if (sender_->is_due(now(), time())) send_inputs(Transport::Delivery::unreliable);
}

/// A host may keep a caller waiting for longer than `timeout`, to see whether a place comes free.
void Guest::check_patience() {
  if (!first_call_) first_call_ = time();
  const Time patience = options().timeout * (welcome_ ? 1 : 2);
  if ((link_ ? link_->silence() : time() - *first_call_) <= patience) return;
  lose_host(link_ ? Error{"nothing was heard from the host for ", patience.count(), " ms"}
                  : Error{"no host answered in ", patience.count(), " ms"});
}

Tick Guest::run_ticks(Tick most, timeline::Pass pass) {
  most = std::min(most, catching_up_speed * ticks_a_packet(options().ticks_per_second));
  Tick count = 0;
  for (; count < most && try_tick(pass); ++count) {
    if (link_) link_->note_tick();
  }
  return count;
}

void Guest::play() {
  if (!skips_tick(pace_.lead())) run_ticks(1, timeline::Pass::first);
}

// The others have heard these ticks already, so they count as repeats.
void Guest::catch_up() {
  if (!pace_.has_heard()) return;
  const std::uint32_t rate = options().ticks_per_second;
  const Tick goal = pace_.their_now() + pace_.ping_in_ticks(rate) / 2;
  if (has_match_started_ && goal > now()) run_ticks(goal - now(), timeline::Pass::repeat);
  const bool is_held_back = wire().status.late_player != no_player;
  const Tick slack = is_held_back ? max_window : ticks_a_packet(rate);
  if (has_caught_up_ || now() + slack < pace_.their_now()) return;
  has_caught_up_ = true;
  sender_->hurry();
}

/// A spectator predicts nothing, and stays a little behind so that jitter does not stop it.
void Guest::watch() {
  const Tick behind = log().complete() - now();
  const std::uint32_t rate = options().ticks_per_second;
  if (behind > rate + max_input_delay) {
    run_ticks(behind, timeline::Pass::repeat);
  } else {
    run_ticks(behind > rate / 6 + 1 ? 2 : 1, timeline::Pass::first);
  }
}

/// Runs the ticks that the host had agreed to, which may be all that the match has.
void Guest::run_out() {
  if (has_begun() && !desync_) {
    if (log().agreed() > now() && run_ticks(log().agreed() - now(), timeline::Pass::first) > 0)
      return;
    rollback().settle();
  }
  end(finished() && !desync_ ? Result<void>{} : *loss_);
}

void Guest::on_checkpoint(const Core& state, Tick tick) {
  if (!link_ || desync_ || checked_.is_held()) return;
  checked_.capture(state, tick);
  link_->send(Check{tick, checked_.hash()});
}

void Guest::send_inputs(Transport::Delivery delivery) {
  Inputs heading{.is_ready = has_caught_up_,
                 .milestone = confirmed(),
                 .seats = static_cast<std::uint8_t>(log().seats())};
  pace_.describe(heading, now(), time());
  for (int seat = 0; seat < log().seats(); ++seat) {
    heading.known[static_cast<std::size_t>(seat)] = log().known(seat);
  }
  InputSender::Offer offer{};
  if (is_playing()) offer[static_cast<std::size_t>(player())] = log().known(player());
  sender_->send(*link_, heading, log(), offer, delivery);
}

void Guest::close_links(const Error& reason) {
  if (!link_) return;
  if (is_playing() && !desync_) send_inputs(Transport::Delivery::reliable);
  link_->close(reason);
  link_.reset();
}

}  // namespace

std::unique_ptr<Match> make_guest(timeline::Driver& driver, Options options,
                                  std::unique_ptr<Transport> transport) {
  return std::make_unique<Guest>(driver, std::move(options), std::move(transport));
}

}  // namespace kiln::detail::net
