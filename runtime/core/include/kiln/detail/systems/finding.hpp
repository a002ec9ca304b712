#pragma once

#include <kiln/detail/entities/indexing.hpp>
#include <kiln/detail/systems/api.hpp>

#include <bit>
#include <cstdint>
#include <type_traits>

namespace kiln::detail {

template <class Pointer>
struct MemberPointer;

template <class Holder, class Value>
struct MemberPointer<Value Holder::*> {
  using Component = Holder;
  using Key = Value;
};

template <auto member>
using KeyOf = typename MemberPointer<decltype(member)>::Key;

template <auto member, auto... indexed>
constexpr Id position_among(IndexedFields<indexed...> /*fields*/) {
  return List<IndexedFields<indexed>...>::template position<IndexedFields<member>>;
}

template <auto member>
constexpr Id index_position() {
  using T = typename MemberPointer<decltype(member)>::Component;
  if constexpr (Indexed<T>) return position_among<member>(Describe<T>::indexes);
  return none;
}

template <auto member, class Rights>
KILN_INLINE const Index& index_of(const Api<Rights>& api) {
  constexpr Id position = index_position<member>();
  static_assert(position != none, "give this field `index: true` or `index: unique` in the schema");
  const Core& core = Inside::core(api);
  const Id id =
      component_id<typename MemberPointer<decltype(member)>::Component>(Inside::rights(api));
  return core.indexes[core.components[id].info->first_index + position];
}

/// As `load_unsigned` would read the key.
template <class Key>
KILN_INLINE std::uint64_t bits_of(Key key) {
  if constexpr (sizeof key == 1) return std::bit_cast<std::uint8_t>(key);
  if constexpr (sizeof key == 2) return std::bit_cast<std::uint16_t>(key);
  if constexpr (sizeof key == 4) return std::bit_cast<std::uint32_t>(key);
  if constexpr (sizeof key == 8) return std::bit_cast<std::uint64_t>(key);
}

template <class Key>
KILN_INLINE Entity find_first(const Core& core, const Index& index, const Key& key) {
  constexpr bool is_entity = std::is_same_v<Key, Entity>;
  if constexpr (is_entity) {
    if (!core.entities.is_alive(key)) return {};
  }
  const Index::Entry* entry = nullptr;
  if constexpr (is_entity || std::is_integral_v<Key> || std::is_enum_v<Key>) {
    entry = &index.entry_for_bits(bits_of(key));
  } else {
    entry = &index.entry_for(&key);
  }
  if (entry->count == 0) return {};
  return core.entities.handle(entry->count == 1 ? entry->root : index.first_from(*entry, 0));
}

/// Adds `find` and `find_all` to a world, an Access, or a system that names an indexed component.
template <class Owner>
class IndexApi {
 public:
  /// The lowest handle whose field has this value, or null.
  template <auto member>
  [[nodiscard]] KILN_INLINE Entity find(const KeyOf<member>& key) const {
    const auto& owner = static_cast<const Owner&>(*this);
    return detail::find_first(Inside::core(owner), detail::index_of<member>(owner), key);
  }

  /// All of them, by handle.
  template <auto member>
  [[nodiscard]] KeyRange<KeyOf<member>> find_all(KeyOf<member> key) const {
    const auto& owner = static_cast<const Owner&>(*this);
    return {Inside::core(owner), detail::index_of<member>(owner), std::move(key)};
  }

 private:
  friend Owner;
  IndexApi() = default;
};

}  // namespace kiln::detail
