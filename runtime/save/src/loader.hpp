#pragma once

#include <kiln/detail/stores/core.hpp>
#include <kiln/save.hpp>

#include <span>
#include <vector>

#include "image.hpp"
#include "placement.hpp"
#include "plan.hpp"

namespace kiln::detail::save {

/// Puts a save into a world in two steps, of which only the first can fail or allocate, and only
/// the second changes anything. The first is in loader.cpp, and the second in fill.cpp.
class Loader {
 public:
  Loader(const Image& image, const Core& core);

  Result<void> check(LoadReport& report);

  /// For a core like the one given, whose on_removed hooks have run. It runs none itself. It fails
  /// only if `may_refuse_contents`, and the core is then fit only to be destroyed.
  Result<void> fill(Core& core) const;

  [[nodiscard]] const Placement& placement() const { return placement_; }

 private:
  /// A saved store, and the one that it goes into.
  struct Route {
    const SavedStore* saved = nullptr;
    Id id = none;
    Plan plan;
  };

  template <class Info>
  std::vector<Route*> find_routes(std::span<const Info> table, StoreCode first, StoreCode last,
                                  bool of_baselines = false);
  void find_baselines(bool of_resources, StoreCode first, StoreCode last);
  bool baseline_fits(Route& route) const;
  [[nodiscard]] Result<void> check_game() const;
  Result<void> check_route(Route& route);

  void fill_baseline(Core& core, const Route& route) const;
  void fill_departed(Core& core, const Route& route) const;
  void fill_component(ComponentStore& store, const Route& route) const;
  void fill_resource(Core& core, Id id, const Route* route) const;
  void fill_queue(Core& core, const Route& route) const;
  void fill_inbox(Core& core, const Route& route) const;
  void fill_list(Core& core, const Route& route) const;
  void fill_group(Core& core, const Route& route) const;
  void fill_origins(Core& core) const;

  const Image& image_;
  const Core& core_;
  Placement placement_;
  std::vector<Route> routes_;  // one for each saved store
  std::vector<Origin> origins_;
  Values spare_;  // room for any one resource or event
};

}  // namespace kiln::detail::save
