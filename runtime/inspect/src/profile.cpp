#include <kiln/detail/inspect/profile.hpp>

#include <algorithm>
#include <numeric>

namespace kiln::detail::inspect {

float Series::mean() const {
  const std::size_t count = std::clamp<std::size_t>(pushed_, 1, length);
  return std::accumulate(values_.begin(), values_.end(), 0.0F) / static_cast<float>(count);
}

float Series::worst() const { return std::ranges::max(values_); }

Profile::Profile(const Core& core) : systems(core.timings.size()), booked_ns_(core.timings.size()) {
  skip(core);
}

void Profile::sample(const Core& core, std::uint64_t allocated) {
  float sum = 0;
  for (Id id = 0; id < systems.size(); ++id) {
    systems[id].push(static_cast<float>(core.timings[id].total_ns - booked_ns_[id]) / 1000);
    sum += systems[id].last();
  }
  total.push(sum);
  allocations.push(static_cast<float>(allocated));
  skip(core);
}

void Profile::skip(const Core& core) {
  std::ranges::transform(core.timings, booked_ns_.begin(), &Timing::total_ns);
}

}  // namespace kiln::detail::inspect
