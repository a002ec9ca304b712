#pragma once

#include <kiln/detail/values/keyed.hpp>

#include <cstddef>
#include <map>
#include <utility>

namespace kiln::detail {

template <class M, class K = typename M::key_type>
inline constexpr Keyed std_map_keys = {
    .walk =
        [](const std::byte* map, Keyed::Visit visit) {
          for (const auto& entry : as<M>(map)) visit(address_of(entry));
        },
    .find =
        [](const std::byte* map, const std::byte* key) {
          const auto found = as<M>(map).find(as<K>(key));
          return found != as<M>(map).end() ? address_of(found->second) : nullptr;
        },
    .insert =
        [](std::byte* map, Keyed::WriteKey write_key) {
          K key{};
          write_key(address_of(key));
          // Keys mostly arrive in order.
          return address_of(as<M>(map).try_emplace(as<M>(map).end(), std::move(key))->second);
        },
    .erase_if =
        [](std::byte* map, Keyed::Test doomed) {
          std::erase_if(as<M>(map), [&](const auto& entry) { return doomed(address_of(entry)); });
        },
};

template <class K, class V, const Type& Key, const Type& Value, class M = std::map<K, V>>
inline constexpr Type std_map_type =
    keyed_type<M, Value.copyable>("map<K; T>", Shape::map, scattered<M>, std_map_keys<M>,
                                  entry_type<typename M::value_type, Key, Value>, unbounded);

}  // namespace kiln::detail
