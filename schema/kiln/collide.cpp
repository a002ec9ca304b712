// The systems of collide.yaml. They only carry components to and from the algorithms in
// runtime/collide. kiln_add_schema compiles this file for each schema that imports the module.
#include <kiln/collide.hpp>

#include <collide/system/Attach.hpp>
#include <collide/system/Detect.hpp>
#include <collide/system/Lead.hpp>
#include <collide/system/Move.hpp>
#include <collide/system/Seek.hpp>
#include <kiln/detail/collision/movement.hpp>
#include <kiln/detail/collision/nearest.hpp>
#include <kiln/detail/collision/overlap.hpp>
#include <kiln/detail/collision/tile_text.hpp>

namespace collide {
namespace {

namespace collision = kiln::detail::collision;
using Awake = kiln::Without<Asleep>;
using kiln::Entity;

constexpr int max_pins = 32;

void report(Trouble& trouble, std::string_view message) {
  ++trouble.count;
  trouble.last.assign(message);
}

void report(Trouble& trouble, const kiln::Result<void>& result) {
  if (!result) report(trouble, result.error().message());
}

struct Anchor {
  Entity root;  // null if the pins go round in a circle
  kiln::Vec2 offset;
};

/// Follows pins as far as they lead to something with a position.
Anchor anchor_of(kiln::Access<const Pin, const Position> world, Entity part) {
  Anchor anchor{part, {}};
  for (int pins = 0; pins <= max_pins; ++pins) {
    const Pin* pin = world.get<Pin>(anchor.root);
    if (pin == nullptr || !world.has<Position>(pin->to)) return anchor;
    anchor = {pin->to, anchor.offset + pin->offset};
  }
  return {};
}

Entity group_of(kiln::Access<const Pin, const Position> world, Entity part) {
  const Entity root = anchor_of(world, part).root;
  return root ? root : part;
}

/// The body's box, measured from its position.
Box local_box(const Body& body, const Pieces* pieces) {
  return pieces != nullptr ? pieces->bounds().moved(body.offset)
                           : Box::around(body.offset, body.half);
}

void describe(Node& node, Entity entity, const Position& position, const Body& body,
              Pieces* pieces) {
  node = {.box = local_box(body, pieces).moved(position.at),
          .advertises = body.advertises,
          .accepts = body.accepts,
          .levels = static_cast<std::uint8_t>(body.levels & collision::all_levels),
          .solid_sides = static_cast<std::uint8_t>(body.solid & collision::all_sides),
          .entity = entity,
          .group = entity,
          .shape = pieces};
  if (pieces != nullptr) pieces->origin = position.at + body.offset;
}

/// False, having reported why, if the body cannot take part.
template <class System>
bool prepare(System& system, Entity entity, const Position& position, Body& body, Hitmap* hitmap,
             const Pin* pin) {
  if (hitmap != nullptr) {
    if (const auto split = hitmap->pieces.update(hitmap->outline); !split) {
      report(system.template resource<Trouble>(), split);
      body.node = {};
      return false;
    }
  }
  describe(body.node, entity, position, body, hitmap != nullptr ? &hitmap->pieces : nullptr);
  if (pin != nullptr) body.node.group = group_of(system, entity);
  if (is_usable(body.node.box)) return true;
  report(
      system.template resource<Trouble>(),
      "a body has a negative size, or a size or position that is not a number or is beyond 1e12");
  return false;
}

bool describe(TileNode& table, Entity entity, const Position& position, const Tiles& tiles) {
  if (tiles.columns == 0 || tiles.cells.size() % tiles.columns != 0) return false;
  const std::size_t rows = tiles.cells.size() / tiles.columns;
  const kiln::Vec2 size{tiles.tile.x * static_cast<float>(tiles.columns),
                        tiles.tile.y * static_cast<float>(rows)};
  table = {{.box = {position.at, position.at + size},
            .levels = rows != 0 ? collision::all_levels : std::uint8_t{0},
            .solid_sides = collision::all_sides,
            .is_tile_table = true,
            .entity = entity,
            .group = entity},
           tiles.tile,
           tiles.columns,
           static_cast<std::int32_t>(rows),
           tiles.cells.data()};
  return tiles.tile.x > 0 && tiles.tile.y > 0 && is_usable(table.box);
}

kiln::Vec2 checked_velocity(const Mover& mover, Trouble& trouble) {
  if (collision::is_in_range(mover.velocity)) return mover.velocity;
  report(trouble, "a mover has a velocity that is not a number or is beyond 1e12");
  return {};
}

/// Half the size of a box round the body's centre that holds its outline. Empty if that is invalid.
std::optional<kiln::Vec2> half_of(const Hitmap& hitmap) {
  Pieces pieces = hitmap.pieces;
  if (!pieces.update(hitmap.outline)) return std::nullopt;
  const Box& bounds = pieces.bounds();
  return joined(bounds, {-bounds.high, -bounds.low}).high;
}

/// Visits each body that a Space can find.
template <class Visit>
void for_each_spot(Space::Access world, std::uint8_t levels, Visit visit) {
  world.each<Awake>(
      [&](Entity entity, const Position& position, const Body& body, const Hitmap* hitmap) {
        if (body.advertises == 0) return;
        if (levels != collision::all_levels && (body.levels & levels) == 0) return;
        const std::optional half = hitmap != nullptr ? half_of(*hitmap) : body.half;
        const kiln::Vec2 centre = position.at + body.offset;
        if (!half || !is_usable(Box::around(centre, *half))) return;
        visit({.centre = centre, .advertises = body.advertises, .entity = entity, .half = *half});
      });
}

/// The bodies that a Space's index had no room for.
struct Unindexed {
  const Space::Access& world;
  std::uint8_t levels;

  void operator()(collision::SpaceIndex::Visit visit) const {
    std::size_t seen = 0;
    for_each_spot(world, levels, [&](const collision::Spot& spot) {
      if (++seen > collision::SpaceIndex::capacity) visit(spot);
    });
  }
};

}  // namespace

void system::Move::run() {
  auto& trouble = resource<Trouble>();
  collision::Movement movement{resource<Workspace>().buckets};
  each<Awake>([&](Entity entity, const Position& position, Tiles& tiles) {
    if (describe(tiles.node, entity, position, tiles)) {
      movement.add(tiles.node);
    } else {
      report(trouble, "a tile table needs whole rows, a position and tiles of some size");
    }
  });
  each<Awake>([&](Entity entity, const Position& position, Body& body, Mover* mover, Hitmap* hitmap,
                  const Pin* pin) {
    if (mover == nullptr && body.solid == 0) return;
    if (!prepare(*this, entity, position, body, hitmap, pin)) return;
    if (mover != nullptr) {
      mover->motion = {.at = position.at,
                       .local = local_box(body, body.node.shape),
                       .velocity = checked_velocity(*mover, trouble),
                       .slide = mover->slide,
                       .ignores = mover->ignores,
                       .is_unstoppable = mover->unstoppable,
                       .carries = mover->carries};
      body.node.motion = &mover->motion;
    }
    movement.add(body.node);
  });
  movement.move_solids();

  each_parallel<Awake>([&](Position& position, Body& body, Mover& mover) {
    if (body.node.motion == nullptr) {
      mover.motion = {.at = position.at};
    } else {
      movement.move_loose(body.node);
    }
    position.at = mover.motion.at;
    mover.blocked = mover.motion.blocked_sides;
    mover.against = mover.motion.against;
    mover.squeezed = static_cast<bool>(mover.motion.squeezed_by);
  });
  each<Awake, kiln::With<Position, Body>>([&](Entity entity, const Mover& mover) {
    if (mover.squeezed) report(trouble, emit(Squeezed{entity, mover.motion.squeezed_by}));
  });
  each<kiln::Without<Asleep, Body>>([&](Position& position, const Mover& mover) {
    position.at += checked_velocity(mover, trouble);
  });
}

void system::Attach::run() {
  each<Awake, kiln::With<Pin>>([&](Entity part, Position& position) {
    const auto [root, offset] = anchor_of(*this, part);
    if (root) {
      position.at = get<Position>(root)->at + offset;
    } else {
      report(resource<Trouble>(), "pins make a circle, or a chain of over 32");
    }
  });
}

void system::Detect::run() {
  collision::Grid grid{lists_in(resource<Workspace>().buckets)};
  each<Awake>(
      [&](Entity entity, const Position& position, Body& body, Hitmap* hitmap, const Pin* pin) {
        if (prepare(*this, entity, position, body, hitmap, pin)) add_toucher(grid, body.node);
      });
  grid.build();
  parallel_for(stretch_count(grid), [&](std::size_t stretch) { find_touches(grid, stretch); });

  auto& trouble = resource<Trouble>();
  const auto tell = [&](const Node& self, const Node& other) {
    if (const std::uint32_t categories = delivered(self, other); categories != 0) {
      report(trouble, emit(Touch{self.entity, other.entity, categories}));
    }
  };
  each<Awake, kiln::With<Position>>([&](const Body& body) {
    if (!has_touches(body.node)) return;
    for_each_touch(grid, body.node, [&](const Node& other) {
      tell(body.node, other);
      tell(other, body.node);
    });
  });
}

void system::Seek::run() {
  std::uint32_t wanted = 0;
  each<Awake>([&](Seeker& seeker) {
    wanted |= seeker.wants;
    if (!alive(seeker.target)) seeker.target = {};
  });
  if (wanted == 0) return;

  collision::Targets targets{resource<Workspace>().buckets};
  each<Awake>(
      [&](Entity entity, const Position& position, Body& body, Hitmap* hitmap, const Pin* pin) {
        if ((body.advertises & wanted) == 0) return;
        if (prepare(*this, entity, position, body, hitmap, pin)) targets.add(body.node);
      });
  targets.build();
  each_parallel<Awake>([&](Entity entity, const Position& position, Seeker& seeker) {
    if (seeker.wants == 0) return;
    seeker.target = targets.nearest(
        {position.at, seeker.range, seeker.wants, seeker.levels, group_of(*this, entity)});
  });
}

void system::Lead::run() {
  each<Awake>([&](Entity entity, Squad& squad) {
    squad = {};
    Entity ahead;
    bool has_members = false;
    for (const Entity child : members<kiln::Children>(entity)) {
      auto* member = get<Member>(child);
      if (member == nullptr) continue;
      has_members = true;
      if (has<Asleep>(child)) continue;
      if (!squad.leader) squad.leader = child;
      *member = {
          .leader = squad.leader, .ahead = std::exchange(ahead, child), .rank = squad.size++};
      const auto* orders = get<Seeker>(squad.leader);
      if (auto* seeker = get<Seeker>(child); seeker && orders) seeker->target = orders->target;
    }
    if (!has_members) destroy(entity);
  });
}

kiln::Result<Tiles> tiles_from_text(std::span<const std::string_view> rows, kiln::Vec2 tile) {
  Tiles tiles{.tile = tile};
  tiles.cells.resize(decltype(Tiles::cells)::capacity());
  const auto count = collision::read_tiles(rows, {tiles.cells.data(), tiles.cells.size()});
  if (!count) return count.error();
  tiles.cells.resize(*count);
  tiles.columns = static_cast<std::uint16_t>(rows[0].size());
  return tiles;
}

kiln::Result<void> check(const Hitmap& hitmap) { return Pieces{}.update(hitmap.outline); }

Entity solid_in(Solids world, const Box& area, std::uint8_t levels, Entity except) {
  Entity found;
  if (!is_usable(area)) return found;
  world.each<Awake>([&](Entity entity, const Position& position, const Tiles& tiles) {
    TileNode table;
    if (found || entity == except || !describe(table, entity, position, tiles)) return;
    if (obstructs(table, area, levels)) found = entity;
  });
  world.each<Awake>(
      [&](Entity entity, const Position& position, const Body& body, const Hitmap* hitmap) {
        if (found || entity == except || body.solid == 0) return;
        Node node;
        const auto is_in_area = [&](Pieces* pieces) {
          describe(node, entity, position, body, pieces);
          return is_usable(node.box) && obstructs(node, area, levels);
        };
        if (hitmap == nullptr) {
          if (is_in_area(nullptr)) found = entity;
        } else if (Pieces pieces = hitmap->pieces; pieces.update(hitmap->outline)) {
          if (is_in_area(&pieces)) found = entity;
        }
      });
  return found;
}

Space::Space(Access world, std::uint8_t levels)
    : world_{world},
      levels_{static_cast<std::uint8_t>(levels & collision::all_levels)},
      index_{world.resource<Workspace>().buckets} {
  for_each_spot(world, levels_, [&](const collision::Spot& spot) { index_.add(spot); });
  index_.build();
}

void Space::visit_within(const collision::Reach& reach,
                         kiln::FunctionRef<void(Entity)> visit) const {
  index_.within(reach, Unindexed{world_, levels_}, visit);
}

std::size_t Space::nearest(kiln::Vec2 centre, float radius, std::uint32_t mask,
                           std::span<Entity> out) const {
  return index_.nearest({centre, radius, mask}, Unindexed{world_, levels_}, out);
}

std::optional<Hit> Space::raycast(kiln::Vec2 from, kiln::Vec2 to, std::uint32_t mask) const {
  if (!collision::is_in_range(from) || !collision::is_in_range(to)) return std::nullopt;
  collision::Ray ray{from, to};
  world_.each<Awake>([&](Entity entity, const Position& position, const Tiles& tiles) {
    if (TileNode table; describe(table, entity, position, tiles)) ray.meet_tiles(table, levels_);
  });
  index_.along(ray, Unindexed{world_, levels_}, [&](const collision::Spot& spot) {
    const Box box = Box::around(spot.centre, spot.half);
    if ((spot.advertises & mask) == 0 || !ray.reaches(box)) return;
    if (const auto* hitmap = world_.get<Hitmap>(spot.entity)) {
      ray.meet_outline(spot.entity, {hitmap->outline.data(), hitmap->outline.size()}, spot.centre);
    } else {
      ray.meet_box(spot.entity, box);
    }
  });
  return ray.hit();
}

}  // namespace collide
