#include "levels.hpp"

#include <kiln/testing/gauge.hpp>

#include <algorithm>

namespace kiln::testing::detail {
namespace {

std::vector<const Gauge*>& gauges() {
  static std::vector<const Gauge*> all;
  return all;
}

void read_gauges(std::vector<std::int64_t>& levels) {
  std::ranges::transform(gauges(), levels.begin(),
                         [](const Gauge* gauge) { return gauge->read(); });
}

}  // namespace

Gauge::Gauge(std::string_view label, std::int64_t (*reader)(), Counts counts)
    : name{label}, read{reader}, counts_caches{counts == Counts::caches_too} {
  gauges().push_back(this);
}

Gauge::~Gauge() { std::erase(gauges(), this); }

Levels::Levels() : before_(gauges().size()), after_(gauges().size()) { read_gauges(before_); }

Levels::Changes Levels::changes(bool with_caches) {
  read_gauges(after_);
  Changes found;
  for (std::size_t index = 0; index < after_.size(); ++index) {
    const Gauge& gauge = *gauges()[index];
    const std::int64_t more = after_[index] - before_[index];
    if (more == 0 || (gauge.counts_caches && (more < 0 || !with_caches))) continue;
    list_change(found.text, more, gauge.name);
    found.only_caches = found.only_caches && gauge.counts_caches;
  }
  return found;
}

void list_change(std::string& list, std::int64_t more, std::string_view what) {
  list.append(list.empty() ? "" : ", ").append(more > 0 ? "+" : "").append(std::to_string(more));
  list.append(" ").append(what);
}

}  // namespace kiln::testing::detail
