#include "harbour.hpp"

int harbour::lit_lanterns = 0;

kiln::Result<void> harbour::on_added(const World&, kiln::Entity, Lantern& lantern) {
  if (lantern.oil == 0) return kiln::Error{"a lantern with ", lantern.oil, " oil"};
  lantern.wick = ++lit_lanterns;
  return {};
}

void harbour::on_removed(const World&, kiln::Entity, Lantern&) { --lit_lanterns; }
