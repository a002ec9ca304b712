#pragma once

#include <kiln/detail/timeline/frame.hpp>
#include <kiln/detail/timeline/moment.hpp>
#include <kiln/function_ref.hpp>

#include <cstddef>
#include <cstdint>
#include <list>
#include <vector>

namespace kiln::detail::timeline {

/// The ticks from `first` to `last`, with both ends.
struct Span {
  std::uint64_t first = 0;
  std::uint64_t last = 0;

  bool operator==(const Span&) const = default;
};

/// Runs one tick again with these inputs, and gives the world's hash.
using Repeat = FunctionRef<std::uint64_t(Frame)>;

/// The last ticks of a world, as saves that are as close together as the budget allows, and the
/// inputs that lead from each to the next.
class History {
 public:
  History() = default;
  History(std::uint64_t span, std::size_t budget, std::size_t frame_size);

  // Each of these takes the world as it is at `tick`, and forgets what it had from that tick on.

  /// After a tick that can be run again from its frame.
  void add_tick(const Core& core, std::uint64_t tick, Frame frame, std::uint64_t hash);

  /// After one that cannot. It saves if a save is due.
  void offer(const Core& core, std::uint64_t tick);

  /// Always saves.
  void keep(const Core& core, std::uint64_t tick);

  /// Takes the world to a reachable tick. `now` follows it, also if it stops short.
  Result<void> go_to(Core*& core, std::uint64_t tick, std::uint64_t& now, Repeat repeat) const;

  /// In rising order. There are gaps where saves that cannot be made again were thinned out.
  [[nodiscard]] std::vector<Span> reachable() const;

  [[nodiscard]] bool is_on() const { return span_ != 0; }
  [[nodiscard]] std::uint64_t span() const { return span_; }
  [[nodiscard]] std::size_t budget() const { return budget_; }
  [[nodiscard]] std::size_t bytes() const { return bytes_; }
  [[nodiscard]] std::size_t saves() const { return stretches_.size(); }

 private:
  /// A save, and the ticks that can be run again from it.
  struct Stretch {
    std::uint64_t tick = 0;
    Moment moment;
    std::vector<char> switched_off;
    io::Bytes steps;  // for each tick, its frame and then the hash that it gave
    std::size_t counted = 0;
  };
  using Stretches = std::list<Stretch>;

  [[nodiscard]] std::size_t step_size() const { return frame_size_ + sizeof(std::uint64_t); }
  [[nodiscard]] std::uint64_t reach(const Stretch& stretch) const;
  [[nodiscard]] bool is_due(std::uint64_t tick) const;
  void forget_from(std::uint64_t tick);
  void save(const Core& core, std::uint64_t tick);
  void expire(std::uint64_t tick);
  void thin_out();
  void recount(Stretch& stretch);
  void drop(Stretches::iterator stretch);

  std::uint64_t span_ = 0;
  std::size_t budget_ = 0;
  std::size_t frame_size_ = 0;
  std::size_t bytes_ = 0;
  std::uint64_t stride_ = 1;  // ticks from one save to the next
  std::uint64_t newest_ = 0;
  Stretches stretches_;  // oldest first
  Stretches spare_;      // at most one, whose memory the next save takes
};

}  // namespace kiln::detail::timeline
