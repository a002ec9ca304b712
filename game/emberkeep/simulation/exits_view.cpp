// The camera and the fade. Both follow from the world's state, so a rewind or a load has them too.
#include <emberkeep/type/Hero.hpp>
#include <emberkeep/type/Passage.hpp>
#include <emberkeep/type/Whereabouts.hpp>
#include <kiln/sdl/camera.hpp>

#include "common.hpp"
#include "exits.hpp"

#include <algorithm>

namespace emberkeep {
namespace {

Vec2 view_of(Vec2 hero, const Box& room) {
  return kiln::sdl::Camera{view_size}.point_at(hero).clamp(room.low, room.size()).corner;
}

/// First along the border to where both rooms fill the view, then across, then along again, so
/// that nothing outside the two is ever seen.
Vec2 scrolled(const Passage& passage, const Box& old_room, const Box& new_room) {
  const Box shared{
      {std::max(old_room.low.x, new_room.low.x), std::max(old_room.low.y, new_room.low.y)},
      {std::min(old_room.high.x, new_room.high.x), std::min(old_room.high.y, new_room.high.y)}};
  const Vec2 lane = view_of(passage.path.back(), shared);
  const bool is_sideways = toward(passage.heading).y == 0;
  const auto in_lane = [&](Vec2 view) {
    return is_sideways ? Vec2{view.x, lane.y} : Vec2{lane.x, view.y};
  };
  const Vec2 first = view_of(passage.path.front(), old_room);
  const Vec2 last = view_of(passage.path.back(), new_room);
  const std::array legs{in_lane(first) - first, in_lane(last) - in_lane(first),
                        last - in_lane(last)};

  const float time = progress(passage);
  const float eased = time * time * (3 - 2 * time);
  float distance = eased * (length(legs[0]) + length(legs[1]) + length(legs[2]));
  Vec2 view = first;
  for (const Vec2 leg : legs) {
    view += scaled(leg, std::clamp(distance, 0.0F, length(leg)));
    distance -= length(leg);
  }
  return view;
}

}  // namespace

Vec2 view_corner(CameraAccess world, const rooms::Atlas& atlas) {
  const auto& passage = world.resource<Passage>();
  const Box room = bounds_of(world, atlas, world.resource<Whereabouts>().room);
  if (!passage.old_room) {
    const Entity hero = world.first<Hero>();
    return view_of(world.get<Position>(hero)->at, room);
  }

  const Box old_room = bounds_of(world, atlas, passage.old_room);
  if (passage.way == Way::edge) return scrolled(passage, old_room, room);
  return progress(passage) < 0.5F ? view_of(passage.path.front(), old_room)
                                  : view_of(passage.path.back(), room);
}

float darkness(const Passage& passage) {
  if (!passage.old_room || passage.way == Way::edge) return 0;
  const float from_middle = std::abs(2 * progress(passage) - 1);
  const float fade_time = passage.way == Way::pit ? 0.35F : 0.8F;  // A fall is worth seeing.
  return std::clamp(1.1F - 1.1F * from_middle / fade_time, 0.0F, 1.0F);
}

}  // namespace emberkeep
