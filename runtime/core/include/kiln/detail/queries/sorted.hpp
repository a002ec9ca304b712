// A query that visits its matches in the order of a key.
#pragma once

#include <kiln/detail/queries/query.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace kiln::detail {

/// A number that orders as the key does. Both zeros are equal, and NaN comes last.
template <class Key>
KILN_INLINE std::uint64_t order_of(Key key) {
  constexpr std::uint64_t sign = std::uint64_t{1} << 63;
  if constexpr (std::is_enum_v<Key>) {
    return detail::order_of(static_cast<std::underlying_type_t<Key>>(key));
  } else if constexpr (std::is_floating_point_v<Key>) {
    const auto bits = std::bit_cast<std::uint64_t>(static_cast<double>(key));
    constexpr std::uint64_t infinity = 0x7FF0'0000'0000'0000;
    if ((bits & ~sign) > infinity) return ~std::uint64_t{0};
    return bits > sign ? ~bits : bits | sign;
  } else if constexpr (std::is_signed_v<Key>) {
    return static_cast<std::uint64_t>(static_cast<std::int64_t>(key)) ^ sign;
  } else {
    static_assert(std::is_unsigned_v<Key>, "the key of each_sorted is a number or an enum");
    return key;
  }
}

/// The part of a system's buffer that one open each_sorted uses.
class Ranking {
 public:
  explicit Ranking(SortRoom& room) : room_{room}, first_{room.used} {}
  Ranking(const Ranking&) = delete;
  Ranking& operator=(const Ranking&) = delete;
  ~Ranking() { room_.used = first_; }

  KILN_INLINE void add(std::uint64_t order, std::size_t slot) {
    if (room_.used == room_.items.size()) [[unlikely]] {
      panic("each_sorted loops inside each other have more matches than the world has slots");
    }
    room_.items[room_.used++] = {order, static_cast<Slot>(slot)};
  }

  std::span<const SortRoom::Item> sort();

 private:
  SortRoom& room_;
  std::size_t first_;
};

template <class Rights, class... Filters>
class SortedQuery : Query<Rights, Filters...> {
  using Base = Query<Rights, Filters...>;

 public:
  using Base::Base;

  template <class Key, class Body>
  void run(Key& key, Body& body) const {
    run(key, body, decltype(parameters_of(key)){}, decltype(parameters_of(body)){});
  }

 private:
  template <class Key, class Body, class... ForKey, class... ForBody>
  void run(Key& key, Body& body, Pack<ForKey...> /*keys*/, Pack<ForBody...> /*bodys*/) const {
    if constexpr (Base::template are_allowed<ForKey..., ForBody...>()) {
      Core& core = this->core_;
      if (this->rights_.is_split()) panic("cannot sort inside each_parallel or parallel_for");
      const auto conditions = this->template conditions<ForKey..., ForBody...>();
      Matches matches = conditions.matches(core, {0, core.entities.touched_blocks()});
      Ranking ranking{core.sort_rooms[this->rights_.system()]};
      const Version seen = core.loops.version;
      scan<Rights::may_see_changes>(
          core, matches,
          [&](std::size_t slot) {
            ranking.add(detail::order_of(key(this->template term<ForKey>()[slot]...)), slot);
            return Loop::next;
          },
          [] {});
      for (const SortRoom::Item item : ranking.sort()) {
        if (core.loops.version != seen && !matches.still_matches(item.slot)) continue;
        const Loop next = detail::call_body(body, this->template term<ForBody>()[item.slot]...);
        if (next == Loop::stop) return;
      }
    }
  }
};

}  // namespace kiln::detail
