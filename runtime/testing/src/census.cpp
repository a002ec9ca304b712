#include "census.hpp"

#include <kiln/detail/state/inspection.hpp>

#include <sstream>

namespace kiln::testing::detail {

Census::Census(const kiln::detail::Core& core)
    : hash_{kiln::detail::hash(core)}, usage_(core.capacities.size()) {
  measure_usage(core, usage_);
  counts_.push_back({"", "entities", core.entities.size()});
  for (const auto& store : core.components) {
    counts_.push_back({"", store.info->name, store.count(core.entities.alive())});
    counts_.push_back({"unpaired on_added of ", store.info->name, store.open_hooks});
  }
  for (const auto& list : core.lists) {
    counts_.push_back({"members of ", list.info().name, list.members().count()});
  }
  for (const Usage& row : usage_) counts_.push_back({"capacity used for ", row.name, row.used});
}

std::string Census::counts_since(const Census& earlier) const {
  std::ostringstream text;
  std::string_view separator;
  for (std::size_t index = 0; index < counts_.size(); ++index) {
    const Count& count = counts_[index];
    if (const std::int64_t more = count.number - earlier.counts_[index].number; more != 0) {
      text << separator << std::showpos << more << ' ' << count.before_name << count.name;
      separator = ", ";
    }
  }
  return text.str();
}

}  // namespace kiln::testing::detail
