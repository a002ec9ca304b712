#include "bot.hpp"

#include "simulation/common.hpp"
#include "simulation/exits.hpp"

#include <algorithm>
#include <vector>

namespace emberkeep::testing {
namespace {

constexpr float striking_distance = 21;  // A swing reaches least far downwards.

Controls walk(Vec2 way, float least = 0.9F) {
  const auto key = [&](float axis) {
    return std::abs(axis) > least ? std::copysign(1.0F, axis) : 0;
  };
  return walking({key(way.x), key(way.y)});
}

Controls head_for(Vec2 way) { return walk(scaled(way, 1), 0.4F); }

/// Something to go to, and what to do there.
struct Errand {
  Box place;
  Controls action;
};

struct Situation {
  const World& world;
  Entity hero = world.first<Hero>();
  Vec2 at = world.get<Position>(hero)->at;

  [[nodiscard]] Vec2 gap_to(Entity other) const { return world.get<Position>(other)->at - at; }

  [[nodiscard]] Box box(Entity other) const {
    return box_of(*world.get<Position>(other), *world.get<Body>(other));
  }

  [[nodiscard]] Controls strike(Entity target) const {
    Controls input = walk(toward(direction_of(gap_to(target))), 0);
    if (world.get<Figure>(hero)->swing == 0) input.attack = tap;
    return input;
  }

  [[nodiscard]] bool is_guarded(Entity foe) const {
    const Guard* guard = world.get<Guard>(foe);
    const Figure* figure = world.get<Figure>(foe);
    return guard != nullptr && guard->raised &&
           (figure == nullptr || direction_of(-gap_to(foe)) == figure->facing);
  }

  /// Steps out of the way of a charge that the Warden has aimed or begun.
  [[nodiscard]] std::optional<Controls> dodge() const {
    const Entity warden = world.first<Warden>();
    if (!warden) return std::nullopt;
    const Vec2 velocity = world.get<collide::Mover>(warden)->velocity;
    const Vec2 course =
        length(velocity) > 2 ? normalized(velocity) : world.get<Warden>(warden)->course;
    if (course == Vec2{}) return std::nullopt;
    const Vec2 side{-course.y, course.x};
    const float aside = -dot(gap_to(warden), side);
    if (std::abs(aside) > 30) return Controls{};
    const Vec2 way = aside < 0 ? -side : side;
    const bool has_room = !solid_in(world, Box::around(at + way * (30 - std::abs(aside)), {5, 4}));
    return head_for(has_room ? way : -way);
  }

  /// Steps back from a swing or the Warden, and strikes whatever is open and in reach.
  [[nodiscard]] std::optional<Controls> fight() const {
    std::optional<Controls> flight;
    std::optional<Controls> blow;
    world.each<kiln::With<collide::Mover, Remains>>([&](Entity foe, const Figure* figure) {
      const float distance = length(gap_to(foe)) - (world.has<Warden>(foe) ? 8.0F : 0.0F);
      if (figure != nullptr && figure->swing > 0 && distance < 36) flight = head_for(-gap_to(foe));
      if (world.has<Warden>(foe) && is_guarded(foe) && distance < 36) {
        flight = head_for(rotated(-gap_to(foe), kiln::math::pi / 3));
      }
      if (distance < striking_distance && !is_guarded(foe)) blow = strike(foe);
    });
    return flight ? flight : blow;
  }

  [[nodiscard]] std::vector<Errand> chores() const {
    const Hero& self = *world.get<Hero>(hero);
    const Health& health = *world.get<Health>(hero);
    std::vector<Errand> errands;
    const auto near = [&](Entity target, float half) {
      return Box::around(at + gap_to(target), {half, half});
    };
    world.each([&](Entity item, const Loot& loot) {
      if (loot.prize == Prize::heart && health.hp == health.max_hp) return;
      errands.push_back({near(item, 7), head_for(gap_to(item))});
    });
    world.each([&](Entity entity, const Lever& lever) {
      if (world.alive(lever.gate)) errands.push_back({near(entity, 15), strike(entity)});
    });
    world.each([&](Entity entity, const Body& body) {
      if (self.keys == 0 || !collide::has(body.advertises, Category::lock)) return;
      errands.push_back({Box::around(box(entity).centre(), {6, 18}), walk({0, gap_to(entity).y})});
    });
    const bool must_fight = world.first<Ward>() || world.first<Warden>();
    world.each<kiln::With<Foe>>([&](Entity foe) {
      if (world.has<Wisp>(foe) || (world.has<Warden>(foe) && is_guarded(foe))) return;
      const bool is_in_the_way = length(gap_to(foe)) < 56 && !world.has<Bat>(foe);
      if (must_fight || is_in_the_way) errands.push_back({near(foe, 13), head_for(gap_to(foe))});
    });
    return errands;
  }

  [[nodiscard]] std::vector<Errand> ways_to(std::string_view room) const {
    std::vector<Errand> errands;
    world.each([&](Entity entity, const Exit& exit) {
      if (exit.to.room.view() != room) return;
      const Vec2 in = toward(exit.heading);
      const Vec2 across{std::abs(in.y), std::abs(in.x)};
      const Box front = box(entity).moved(in * -11);
      errands.push_back(
          exit.way == Way::pit
              ? Errand{box(entity).grown(11), head_for(gap_to(entity))}
              : Errand{{front.low + across * 9, front.high - across * 9}, walk(in, 0)});
    });
    return errands;
  }
};

}  // namespace

Controls Bot::decide(const Adventure& game, std::string_view next_room) {
  const World& world = game.world;
  const auto& whereabouts = world.resource<Whereabouts>();
  const std::pair state{whereabouts.arrival, world.resource<Memory>().deeds.size()};
  if (!chart_ || charted_ != state) {
    chart_.emplace(world, bounds_of(world, game.creator->atlas, whereabouts.room));
    charted_ = state;
  }

  const Situation now{world};
  if (const auto move = now.dodge()) return *move;
  if (const auto move = now.fight()) return *move;
  // With nothing else to do, it waits in the open, where there is room to dodge.
  const Vec2 middle = bounds_of(world, game.creator->atlas, whereabouts.room).centre();
  std::vector<Errand> waiting;
  if (world.first<Warden>()) waiting.push_back({Box::around(middle + Vec2{0, 16}, {56, 24}), {}});
  for (const std::vector<Errand>& errands : {now.chores(), now.ways_to(next_room), waiting}) {
    const auto errand_at = [&](Vec2 place) {
      return std::ranges::find_if(errands, [&](const Errand& errand) {
        return errand.place.overlaps(Box::around(place, {0.5F, 0.5F}));
      });
    };
    const auto route = errands.empty() ? std::nullopt : chart_->route(now.at, [&](Vec2 place) {
      return errand_at(place) != errands.end();
    });
    if (!route) continue;
    if (route->next == route->end && length(route->end - now.at) < 5)
      return errand_at(route->end)->action;

    const Vec2 step = route->next - now.at;
    const Entity obstacle = solid_in(world, Box::around(now.at + scaled(step, 3), {5, 4}));
    return world.has<Health>(obstacle) ? now.strike(obstacle) : walk(step);
  }
  return {};
}

}  // namespace emberkeep::testing
