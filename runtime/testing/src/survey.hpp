#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "injector.hpp"

namespace kiln::testing::detail {

/// One step that a running game took.
struct Occurrence {
  std::uint64_t tick = 0;
  std::size_t number = 0;  // among the steps of that tick
  Id system = kiln::detail::none;
  Step step = Step::entity;
  std::string name;
};

/// Finds the places in a game's code that take a step, and keeps an even sample of each one's.
class Survey final : public Listener {
 public:
  Survey(Core& core, std::uint32_t samples) : Listener{core}, samples_{samples} {}

  void begin_tick(std::uint64_t tick);
  bool refuses(Step step, std::string_view name) override;

  [[nodiscard]] std::size_t places() const;

  /// In the order in which they happened.
  [[nodiscard]] std::vector<Occurrence> sample() const;

 private:
  struct Place {
    std::vector<Occurrence> kept;
    std::uint64_t seen = 0;
    std::uint64_t stride = 1;
  };

  /// The places where one system takes one kind of step.
  struct Kind {
    std::map<std::uint64_t, Place> by_caller;
    std::uint32_t in_this_tick = 0;
  };

  std::uint32_t samples_;
  std::uint64_t tick_ = 0;
  std::size_t steps_ = 0;
  std::map<std::tuple<Id, Step, std::string>, Kind> kinds_;
};

}  // namespace kiln::testing::detail
