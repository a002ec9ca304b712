#include "survey.hpp"

#include <algorithm>

#if __has_include(<unwind.h>) && !defined(__EMSCRIPTEN__)
#include <unwind.h>
#define KILN_CAN_UNWIND
#endif

namespace kiln::testing::detail {
namespace {

// Telling callers apart is slow, and a recursive one has any number of forms.
constexpr std::uint32_t most_traces_in_a_tick = 64;
constexpr std::size_t most_callers = 32;
constexpr std::uint64_t any_other_caller = 0;

/// Tells apart two lines of one system that make the same prefab, of which one may be unchecked.
std::uint64_t trace_callers() {
  struct Trace {
    std::uint64_t hash = any_other_caller;
    int frames_left = 16;
  } trace;
#ifdef KILN_CAN_UNWIND
  _Unwind_Backtrace(
      [](_Unwind_Context* frame, void* data) {
        auto& [hash, frames_left] = *static_cast<Trace*>(data);
        hash = (hash ^ _Unwind_GetIP(frame)) * 0x9E37'79B9'7F4A'7C15;
        return --frames_left > 0 ? _URC_NO_REASON : _URC_END_OF_STACK;
      },
      &trace);
#endif
  return trace.hash;
}

}  // namespace

void Survey::begin_tick(std::uint64_t tick) {
  tick_ = tick;
  steps_ = 0;
  for (auto& [key, kind] : kinds_) kind.in_this_tick = 0;
}

bool Survey::refuses(Step step, std::string_view name) {
  const std::size_t number = steps_++;
  Kind& kind = kinds_[{system, step, std::string{name}}];
  std::uint64_t caller =
      ++kind.in_this_tick <= most_traces_in_a_tick ? trace_callers() : any_other_caller;
  if (kind.by_caller.size() >= most_callers && !kind.by_caller.contains(caller)) {
    caller = any_other_caller;
  }

  // Whenever too many are kept, every other one goes, so the rest stay evenly spread.
  Place& place = kind.by_caller[caller];
  if (place.seen++ % place.stride != 0) return false;
  place.kept.push_back({tick_, number, system, step, std::string{name}});
  if (place.kept.size() == 4 * std::size_t{samples_}) {
    for (std::size_t index = 1; 2 * index < place.kept.size(); ++index) {
      place.kept[index] = std::move(place.kept[2 * index]);
    }
    place.kept.resize(place.kept.size() / 2);
    place.stride *= 2;
  }
  return false;
}

std::size_t Survey::places() const {
  std::size_t count = 0;
  for (const auto& [key, kind] : kinds_) count += kind.by_caller.size();
  return count;
}

std::vector<Occurrence> Survey::sample() const {
  std::vector<Occurrence> chosen;
  for (const auto& [key, kind] : kinds_) {
    for (const auto& [caller, place] : kind.by_caller) {
      const std::size_t count = std::min<std::size_t>(place.kept.size(), samples_);
      for (std::size_t index = 0; index < count; ++index) {
        chosen.push_back(place.kept[count > 1 ? index * (place.kept.size() - 1) / (count - 1) : 0]);
      }
    }
  }
  std::ranges::sort(chosen, {}, [](const Occurrence& at) { return std::pair{at.tick, at.number}; });
  return chosen;
}

}  // namespace kiln::testing::detail
