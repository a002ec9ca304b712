#include <fair/world.hpp>

#include <cstdio>

#include "engine.hpp"

namespace fair {

kiln::Result<void> on_added(const World& /*world*/, kiln::Entity /*entity*/, Body& body) {
  body.id = engine::bodies.open();
  return {};
}

void on_removed(const World& /*world*/, kiln::Entity /*entity*/, Body& body) {
  engine::bodies.close(body.id);
}

kiln::Result<void> on_added(const World& world, kiln::Entity entity, Joint& joint) {
  joint.anchor = world.get<Body>(world.owner<kiln::Children>(entity))->id;
  if (joint.anchor == 0) return kiln::Error{"the body is not there yet"};
  return {};
}

void on_removed(const World& /*world*/, kiln::Entity /*entity*/, Joint& /*joint*/) {}

kiln::Result<void> on_added(const World& world, kiln::Entity /*entity*/, Music& music) {
  music.channel = engine::channels.open();
  music.score =
      kiln::fails_here(world, "opening the score") ? nullptr : std::fopen("/dev/null", "r");
  if (music.score != nullptr) return {};
  engine::channels.close(music.channel);
  return kiln::Error{"there is no score"};
}

void on_removed(const World& /*world*/, kiln::Entity /*entity*/, Music& music) {
  std::fclose(music.score);
  engine::channels.close(music.channel);
}

kiln::Result<void> on_added(const World& /*world*/, kiln::Entity /*entity*/, Poster& poster) {
  if (poster.pixels != nullptr) return kiln::Error{"it is painted already"};
  poster.pixels = new char[64];
  return {};
}

void on_removed(const World& /*world*/, kiln::Entity /*entity*/, Poster& poster) {
  delete[] poster.pixels;
}

}  // namespace fair
