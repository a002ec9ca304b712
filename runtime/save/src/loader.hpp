#pragma once

#include <kiln/detail/stores/core.hpp>
#include <kiln/save.hpp>

#include <vector>

#include "image.hpp"
#include "placement.hpp"
#include "plan.hpp"

namespace kiln::detail::save {

/// Puts a save into a world in two steps, of which only the first can fail or allocate, and only
/// the second changes anything.
class Loader {
 public:
  Loader(const Image& image, const Core& core);

  Result<void> check(LoadReport& report);

  /// For a core like the one given, whose on_removed hooks have run. It runs none itself.
  void fill(Core& core) const;

  [[nodiscard]] const Placement& placement() const { return placement_; }

 private:
  /// A saved store, and the one that it goes into.
  struct Route {
    const SavedStore* saved = nullptr;
    Id id = none;
    Plan plan;
  };

  template <class Info>
  void find_routes(std::span<const Info> table, StoreCode first, StoreCode last);

  [[nodiscard]] Result<void> check_origin() const;
  Result<void> check_route(Route& route);

  void fill_component(Core& core, const Route& route) const;
  void fill_resource(Core& core, Id id, const Route* route) const;
  void fill_queue(Core& core, const Route& route) const;
  void fill_inbox(Core& core, const Route& route) const;
  void fill_list(Core& core, const Route& route) const;

  const Image& image_;
  const Core& core_;
  Placement placement_;
  std::vector<Route> routes_;  // one for each saved store
  std::vector<Origin> origins_;
  Values spare_;  // room for any one resource or event
};

}  // namespace kiln::detail::save
