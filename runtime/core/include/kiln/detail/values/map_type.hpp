#pragma once

#include <kiln/detail/values/keyed.hpp>
#include <kiln/map.hpp>

#include <cstddef>

namespace kiln::detail {

template <class M, class K = typename M::key_type>
inline constexpr Keyed map_keys = {
    .walk = nullptr,
    .find =
        [](const std::byte* map, const std::byte* key) {
          return reinterpret_cast<const std::byte*>(as<M>(map).find(as<K>(key)));
        },
    .insert =
        [](std::byte* map, Keyed::WriteKey write_key) {
          K key{};
          write_key(address_of(key));
          if (!as<M>(map).contains(key)) as<M>(map).set(key, {});
          return reinterpret_cast<std::byte*>(as<M>(map).find(key));
        },
    .erase_if =
        [](std::byte* map, Keyed::Test doomed) {
          as<M>(map).erase_if([&](const auto& entry) { return doomed(address_of(entry)); });
        },
};

template <class K, class V, std::size_t N, const Type& Key, const Type& Value,
          class M = Map<K, V, N>>
inline constexpr Type map_type =
    keyed_type<M, Value.copyable>("map<K; T; N>", Shape::map, vector_container, map_keys<M>,
                                  entry_type<typename M::Entry, Key, Value>, N, size_first<M>);

}  // namespace kiln::detail
