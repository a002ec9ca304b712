#pragma once

#include <kiln/detail/queries/sorted.hpp>
#include <kiln/detail/systems/system.hpp>

namespace kiln::detail {

/// Adds `each_sorted` to a system with `sorts: true`.
template <class System>
class SortApi {
 public:
  /// As `each`, in rising order of what `key` gives, and by handle among equals. The parameters of
  /// both functions make up the query.
  template <class... Filters, class Key, class Body>
  void each_sorted(Key&& key, Body&& body) {
    auto& system = static_cast<System&>(*this);
    SortedQuery<SystemRights<System>, Filters...>{Inside::core(system), Inside::rights(system)}.run(
        key, body);
  }

 private:
  friend System;
  SortApi() = default;
};

}  // namespace kiln::detail
