#pragma once

#include <list>
#include <optional>
#include <vector>

#include "gate.hpp"
#include "input_sender.hpp"
#include "match.hpp"

namespace kiln::detail::net {

/// Decides who plays in which seat from which tick, and judges everyone's hashes. Callers are dealt
/// with in admission.cpp, and members in host.cpp.
class Host final : public Match {
 public:
  Host(timeline::Driver& driver, Options options, std::unique_ptr<Transport> transport);

  [[nodiscard]] bool present(int seat) const override;
  [[nodiscard]] bool finished() const override;

 private:
  /// What a caller's Hello came to. It is not told until its turn.
  struct Request {
    bool knows_code = false;
    Result<void> likeness;
    std::uint8_t seat = any_seat;
  };

  /// A connection that has not been admitted.
  struct Caller {
    Link link;
    std::uint64_t origin = 0;
    std::optional<Request> request{};
  };

  struct Member {
    Link link;
    int seat = no_player;
    InputSender sender;
    Pace pace{};
    Tick first_own = 0;  // the first tick that takes its input; zero until it has caught up
    Tick confirmed = 0;
    std::optional<Check> check{};  // which waits for the host to confirm that tick
    std::optional<Desync> desync{};
    bool is_sending_save = false;

    [[nodiscard]] bool is_playing() const { return first_own != 0 && !desync; }
  };

  using Callers = std::list<Caller>;
  using Members = std::list<Member>;

  void handle(const Transport::Event& event) override;
  void update() override;
  [[nodiscard]] bool is_running() const override { return is_playing(); }
  void describe(Status& status) const override;
  void on_checkpoint(const Core& state, Tick tick) override;
  void close_links(const Error& reason) override;

  void greet(const Transport::Event& event);
  Result<void> hear(Caller& caller, ByteView packet);
  void answer_callers();
  [[nodiscard]] Result<int> find_place(const Caller& caller) const;
  [[nodiscard]] bool may_find_place_soon(const Caller& caller) const;
  Result<void> admit(Caller& caller, int seat);
  void refuse(Callers::iterator caller, const Error& reason);

  [[nodiscard]] const Member* member_in(int seat) const;
  Result<void> hear(Member& member, ByteView packet);
  Result<void> hear(Member& member, const Inputs& inputs);
  void seat(Member& member);
  [[nodiscard]] Result<void> check_health(const Member& member) const;
  void drop(Members::iterator member, const Error& reason);
  void play();
  void answer_check(Member& member);
  void send_inputs(Member& member, Transport::Delivery delivery);

  Callers callers_;
  Members members_;
  Gate gate_;
  std::array<std::optional<std::uint64_t>, max_players> last_origins_;  // of each seat's players
  std::vector<KeptState> checkpoints_;                                  // oldest first
  int late_seat_ = no_player;
  Time late_since_{};
};

}  // namespace kiln::detail::net
