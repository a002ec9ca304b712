#pragma once

#include <kiln/detail/timeline/driver.hpp>
#include <kiln/net.hpp>

#include <memory>
#include <optional>

#include "desync.hpp"
#include "identity.hpp"
#include "input_codec.hpp"
#include "input_log.hpp"
#include "link.hpp"
#include "pace.hpp"
#include "rollback.hpp"

namespace kiln::detail::net {

using kiln::net::no_player;
using kiln::net::Options;
using kiln::net::State;
using kiln::net::Status;
using kiln::net::Waiting;

/// What a Session is inside, and all that a host and a guest do alike. Guests talk only to the
/// host, which passes each one's input on to the others.
class Match : public timeline::Pilot {
 public:
  Match(const Match&) = delete;
  Match& operator=(const Match&) = delete;
  virtual ~Match() = default;

  // Session describes these.
  Result<void> tick(const void* input, const void* type);
  [[nodiscard]] State state() const;
  [[nodiscard]] Status status() const;
  [[nodiscard]] int player() const { return seat_; }
  [[nodiscard]] virtual bool present(int seat) const;
  [[nodiscard]] Tick confirmed() const;
  std::uint64_t confirmed_hash();
  [[nodiscard]] const Options& options() const { return options_; }
  void stop_at(Tick tick) { last_tick_ = tick; }
  [[nodiscard]] virtual bool finished() const;
  void leave();

  void say(std::string_view line) const;

  Confirmed confirmed_state() override;
  void lose_timeline() override;

 protected:
  Match(timeline::Driver& driver, Options options, std::unique_ptr<Transport> transport);

  virtual void handle(const Transport::Event& event) = 0;

  /// The rest of a call of `tick`, once all that has arrived is handled.
  virtual void update() = 0;

  [[nodiscard]] virtual bool is_running() const = 0;
  virtual void describe(Status& status) const = 0;
  virtual void on_checkpoint(const Core& state, Tick tick) = 0;
  virtual void close_links(const Error& reason) = 0;

  [[nodiscard]] Wire& wire() { return wire_; }
  [[nodiscard]] Time time() const { return wire_.time; }
  [[nodiscard]] timeline::Driver& driver() const { return *driver_; }
  [[nodiscard]] Tick now() const { return driver_ != nullptr ? driver_->now() : end_.tick; }
  [[nodiscard]] const Identity& identity() const { return identity_; }
  [[nodiscard]] InputCodec& codec() { return codec_; }
  [[nodiscard]] bool has_begun() const { return log_.has_value(); }
  [[nodiscard]] InputLog& log() { return *log_; }
  [[nodiscard]] const InputLog& log() const { return *log_; }
  [[nodiscard]] Rollback& rollback() { return *rollback_; }
  [[nodiscard]] Tick last_tick() const { return last_tick_; }
  [[nodiscard]] Tick check_interval() const { return (options_.ticks_per_second + 2) / 3; }
  [[nodiscard]] bool is_ending() const { return outcome_.has_value(); }

  void take_seat(int seat) { seat_ = seat; }

  /// Makes room for a match that goes on from the world as it is.
  void begin(std::uint32_t ticks_per_second);

  /// Puts another peer's entries in the log. `allow` may refuse the packet.
  Result<void> take_entries(ByteView runs, TakeEntry allow);

  /// From now on, this peer writes its own seat's entries.
  void begin_playing();
  [[nodiscard]] bool is_playing() const { return is_playing_; }

  /// Runs a tick, unless it would be past the last or need too much prediction.
  bool try_tick(timeline::Pass pass);
  bool skips_tick(float lead) { return brake_.skips_tick(lead, options_.ticks_per_second); }

  void record_desync(const Desync& desync, const KeptState& start);
  void compare_saves(Desync& desync, ByteView their_save) const;

  /// Gives `tick` an error to return once.
  void report(const Error& error) { report_ = error; }

  /// Ends the session when this call of `tick` returns. The first outcome stands.
  void end(const Result<void>& outcome);

 private:
  struct End {
    Tick tick = 0;
    std::uint64_t hash = 0;
  };

  [[nodiscard]] int latest_seat() const;
  void let_go();

  timeline::Driver* driver_;  // null once the session has ended
  Options options_;
  Wire wire_;
  Identity identity_;
  InputCodec codec_;
  std::optional<InputLog> log_;
  std::optional<Rollback> rollback_;
  Brake brake_;

  int seat_ = no_player;
  bool is_playing_ = false;
  bool is_in_tick_ = false;
  Tick first_tick_ = 0;
  Tick last_tick_ = UINT64_MAX;
  int desyncs_recorded_ = 0;
  Result<void> report_;
  std::optional<Result<void>> outcome_;
  End end_;
};

std::unique_ptr<Match> make_host(timeline::Driver& driver, Options options,
                                 std::unique_ptr<Transport> transport);
std::unique_ptr<Match> make_guest(timeline::Driver& driver, Options options,
                                  std::unique_ptr<Transport> transport);

}  // namespace kiln::detail::net
