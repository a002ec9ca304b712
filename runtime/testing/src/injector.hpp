#pragma once

#include <kiln/testing/detail/worlds.hpp>

#include <cstddef>
#include <string>
#include <string_view>

namespace kiln::testing::detail {

/// Is asked about each step of a world for as long as it exists.
class Listener : public kiln::detail::FaultInjector {
 public:
  explicit Listener(Core& core) : core_{core} { core.faults = this; }
  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;
  ~Listener() override { core_.faults = nullptr; }

 private:
  Core& core_;
};

/// The steps to fail, by their numbers from `first` up to `end`.
struct Fault {
  std::size_t first = 0;
  std::size_t end = first + 1;
  bool throws = false;  // for the step of a hook
};

class Injector final : public Listener {
 public:
  Injector(Core& core, const Fault& fault) : Listener{core}, fault_{fault} {}

  bool refuses(Step step, std::string_view name) override;

 private:
  Fault fault_;
  std::size_t passed_ = 0;
};

/// False where Kiln is built without exceptions.
bool hooks_can_throw();

/// Runs `act`, and gives the exception of an Injector as an error.
Result<void> catch_fault(FunctionRef<Result<void>()> act);

/// Such as "taking a slot of pool Inventory".
std::string describe(Step step, std::string_view name);

}  // namespace kiln::testing::detail
