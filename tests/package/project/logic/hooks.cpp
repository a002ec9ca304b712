#include <castle/world.hpp>

kiln::Result<void> castle::on_added(const World&, kiln::Entity, Banner& banner) {
  banner.raised = true;
  return {};
}

void castle::on_removed(const World&, kiln::Entity, Banner& banner) { banner.raised = false; }
