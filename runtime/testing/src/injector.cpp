#include "injector.hpp"

#include <exception>

namespace kiln::testing::detail {

#ifdef __cpp_exceptions
namespace {

struct InjectedException : std::exception {};

void throw_fault() { throw InjectedException{}; }

}  // namespace

bool hooks_can_throw() { return true; }

Result<void> catch_fault(FunctionRef<Result<void>()> act) {
  try {
    return act();
  } catch (const InjectedException&) {
    return Error{"a hook threw"};
  }
}
#else
namespace {

void throw_fault() {}

}  // namespace

bool hooks_can_throw() { return false; }

Result<void> catch_fault(FunctionRef<Result<void>()> act) { return act(); }
#endif

bool Injector::refuses(Step /*step*/, std::string_view /*name*/) {
  const std::size_t number = passed_++;
  const bool fails = fault_.first <= number && number < fault_.end;
  if (fails && fault_.throws) throw_fault();
  return fails;
}

std::string describe(Step step, std::string_view name) {
  switch (step) {
    case Step::entity: return "taking an entity slot";
    case Step::pool_item: return "taking a slot of pool " + std::string{name};
    case Step::hook: return "on_added of " + std::string{name};
    case Step::event: return "queueing " + std::string{name};
    case Step::own: break;
  }
  return std::string{name};
}

}  // namespace kiln::testing::detail
