#include "census.hpp"

#include "levels.hpp"

namespace kiln::testing::detail {

Census::Census(const Core& core, const Spy& spy)
    : hash_{kiln::detail::hash(core)}, usage_(core.capacities.size()) {
  measure_usage(core, usage_);
  counts_.push_back({"", "entities", core.entities.size()});
  for (Id id = 0; id < core.components.size(); ++id) {
    const std::string_view name = core.schema.components[id].name;
    counts_.push_back({"", name, core.components[id].count(core.entities.alive())});
    counts_.push_back({"unpaired on_added of ", name, spy.open(id)});
  }
  for (const auto& list : core.lists) {
    counts_.push_back({"members of ", list.info().name, list.members().count()});
  }
  for (const Usage& row : usage_) counts_.push_back({"capacity used for ", row.name, row.used});
}

std::string Census::counts_since(const Census& earlier) const {
  std::string text;
  for (std::size_t index = 0; index < counts_.size(); ++index) {
    const Count& count = counts_[index];
    if (const std::int64_t more = count.number - earlier.counts_[index].number; more != 0) {
      list_change(text, more, std::string{count.before_name}.append(count.name));
    }
  }
  return text;
}

}  // namespace kiln::testing::detail
