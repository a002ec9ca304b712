// Helpers for a game that imports kiln/collide.yaml.
#pragma once

#include <collide/type/Asleep.hpp>
#include <collide/type/Body.hpp>
#include <collide/type/Category.hpp>
#include <collide/type/Hitmap.hpp>
#include <collide/type/Position.hpp>
#include <collide/type/Side.hpp>
#include <collide/type/Tiles.hpp>
#include <collide/type/Touch.hpp>
#include <collide/type/Workspace.hpp>
#include <kiln/access.hpp>
#include <kiln/detail/collision/ray.hpp>
#include <kiln/detail/collision/space_index.hpp>

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>

namespace collide {

/// From `low` to `high`, with `around`, `centre`, `size`, `moved`, `grown` and `overlaps`.
using Box = kiln::detail::collision::Box;

/// The mask with a bit for each of these values of an enum.
template <class... Enums>
  requires(std::is_enum_v<Enums> && ...)
constexpr std::uint32_t mask(Enums... values) {
  return (0U | ... | (std::uint32_t{1} << static_cast<unsigned>(values)));
}

/// Whether the mask has the bit of any of the values: `has(mover.blocked, Side::bottom)`.
template <class... Enums>
constexpr bool has(std::uint32_t bits, Enums... values) {
  return (bits & mask(values...)) != 0;
}

constexpr Box box_of(const Position& position, const Body& body) {
  return Box::around(body.offset, body.half).moved(position.at);
}

/// A table from rows of text: `#` is solid, `.` and a space are open, and `<`, `>`, `^` and `v`
/// cannot be entered against the arrow.
kiln::Result<Tiles> tiles_from_text(std::span<const std::string_view> rows,
                                    kiln::Vec2 tile = {16, 16});

inline kiln::Result<Tiles> tiles_from_text(std::initializer_list<std::string_view> rows,
                                           kiln::Vec2 tile = {16, 16}) {
  return tiles_from_text(std::span{rows.begin(), rows.size()}, tile);
}

/// Says what is wrong with an outline, before a system finds out.
kiln::Result<void> check(const Hitmap& hitmap);

using Solids = kiln::Access<const Position, const Body, const Hitmap, const Tiles, const Asleep>;

/// A body or a tile table, other than `except`, that is solid on all sides somewhere in `area`.
/// Null if the area is clear. It looks at every body.
kiln::Entity solid_in(Solids world, const Box& area, std::uint8_t levels = 1,
                      kiln::Entity except = {});

/// Where a ray met something: `entity`, `at` and `normal`.
using Hit = kiln::detail::collision::Hit;

/// Asks what is near a point or along a line. It sees the bodies as they were when it was made,
/// apart from those that were asleep or hidden. A `mask` is tested against their `advertises`.
///
/// It lives in the module's workspace, so it lasts until Move, Detect or Seek runs or another Space
/// is made. Its queries change nothing, and may be nested or run on several threads.
class Space {
 public:
  using Access =
      kiln::Access<const Position, const Body, const Hitmap, const Tiles, const Asleep, Workspace>;

  /// Takes a world or a system. Given some of the levels, it sees only what is on one of those.
  explicit Space(Access world, std::uint8_t levels = kiln::detail::collision::all_levels);

  /// Calls `visit(entity)` for each body whose centre is no further away than `radius`.
  template <class Visit>
  void within(kiln::Vec2 centre, float radius, std::uint32_t mask, Visit&& visit) const {
    visit_within({centre, radius, mask}, [&](kiln::Entity entity) { visit(entity); });
  }

  /// Fills `out` with the nearest of those bodies, nearest first, and says how many it found.
  std::size_t nearest(kiln::Vec2 centre, float radius, std::uint32_t mask,
                      std::span<kiln::Entity> out) const;

  /// The first body or solid tile on the way. Tiles stop a ray whatever its mask is.
  [[nodiscard]] std::optional<Hit> raycast(kiln::Vec2 from, kiln::Vec2 to,
                                           std::uint32_t mask) const;

 private:
  void visit_within(const kiln::detail::collision::Reach& reach,
                    kiln::FunctionRef<void(kiln::Entity)> visit) const;

  Access world_;
  std::uint8_t levels_;
  kiln::detail::collision::SpaceIndex index_;
};

namespace detail {

template <class Reader, class Handler, class First, class... Wanted>
void deliver(Reader& reader, const Touch& touch, Handler& handler,
             kiln::detail::Pack<First, Wanted...> /*parameters*/) {
  static_assert(std::is_same_v<std::remove_cvref_t<First>, Touch> && sizeof...(Wanted) <= 2,
                "a handler takes the Touch, then perhaps a component of `self`, then perhaps one "
                "of `other`");
  const kiln::Entity holders[] = {touch.self, touch.other};
  [&]<std::size_t... Index>(std::index_sequence<Index...>) {
    [&](auto*... found) {
      if ((found && ...)) handler(touch, *found...);
    }(reader.template get<std::remove_cvref_t<Wanted>>(holders[Index])...);
  }(std::index_sequence_for<Wanted...>{});
}

}  // namespace detail

/// Calls `handler(touch, mine, theirs)` for each touch by something of the category, in order.
/// The last two are optional: a component of `touch.self` and one of `touch.other`. A touch is
/// skipped if either lacks its component or has been destroyed, by an earlier call too.
template <class Reader, class Enum, class Handler>
void on_touch(Reader& reader, Enum category, Handler handler) {
  for (const Touch& touch : reader.template events<Touch>()) {
    if (has(touch.categories, category) && reader.alive(touch.self) && reader.alive(touch.other)) {
      detail::deliver(reader, touch, handler, decltype(kiln::detail::parameters_of(handler)){});
    }
  }
}

}  // namespace collide
