#pragma once

#include <kiln/string.hpp>
#include <kiln/vector.hpp>

#include <cstddef>
#include <initializer_list>
#include <string_view>
#include <type_traits>
#include <utility>

namespace kiln {

/// The schema's `map<K; V; N>`: up to N entries, held inline in order of key. Adding or erasing one
/// moves those after it.
template <class K, class V, std::size_t N>
class Map {
 public:
  /// Its members are named as std::map's are. Never change a key in place.
  struct Entry {
    K first{};
    V second{};

    bool operator==(const Entry&) const = default;
  };

  using key_type = K;
  using mapped_type = V;
  using value_type = Entry;
  using size_type = std::size_t;
  using iterator = Entry*;
  using const_iterator = const Entry*;

  /// Any text can be looked for among keys that are strings.
  using Sought = std::conditional_t<std::is_class_v<K>, std::string_view, K>;

  constexpr Map() = default;

  /// The program ends if there are more than N keys.
  constexpr Map(std::initializer_list<Entry> entries) {
    for (const Entry& entry : entries) {
      if (!set(entry.first, entry.second)) detail::panic("too many keys for a kiln::Map");
    }
  }

  /// The key's value, or null.
  [[nodiscard]] constexpr V* find(Sought key) {
    return const_cast<V*>(std::as_const(*this).find(key));
  }
  [[nodiscard]] constexpr const V* find(Sought key) const {
    const std::size_t place = place_for(key);
    return is_at(place, key) ? &entries_[place].second : nullptr;
  }
  [[nodiscard]] constexpr bool contains(Sought key) const { return find(key) != nullptr; }

  /// Adds the key or replaces its value. If the key is new and the map is full, or the key is too
  /// long for its string, it returns false and changes nothing.
  constexpr bool set(Sought key, V value) {
    const std::size_t place = place_for(key);
    if (is_at(place, key)) {
      entries_[place].second = std::move(value);
      return true;
    }
    if constexpr (std::is_class_v<K>) {
      if (key.size() > K::capacity()) return false;
    }
    return entries_.insert(begin() + place, Entry{K{key}, std::move(value)});
  }

  /// Whether the key was there.
  constexpr bool erase(Sought key) {
    const std::size_t place = place_for(key);
    if (!is_at(place, key)) return false;
    entries_.erase(begin() + place);
    return true;
  }

  /// Erases the entries for which `doomed(entry)` is true, and gives their number.
  template <class Doomed>
  constexpr std::size_t erase_if(Doomed doomed) {
    Entry* kept = begin();
    for (Entry& entry : entries_) {
      if (doomed(std::as_const(entry))) continue;
      if (kept != &entry) *kept = std::move(entry);
      ++kept;
    }
    const auto count = static_cast<std::size_t>(end() - kept);
    entries_.erase(kept, end());
    return count;
  }

  constexpr void clear() { entries_.clear(); }

  [[nodiscard]] constexpr std::size_t size() const { return entries_.size(); }
  [[nodiscard]] constexpr bool empty() const { return entries_.empty(); }
  [[nodiscard]] constexpr bool full() const { return entries_.full(); }
  [[nodiscard]] static constexpr std::size_t capacity() { return N; }

  [[nodiscard]] constexpr Entry* begin() { return entries_.begin(); }
  [[nodiscard]] constexpr Entry* end() { return entries_.end(); }
  [[nodiscard]] constexpr const Entry* begin() const { return entries_.begin(); }
  [[nodiscard]] constexpr const Entry* end() const { return entries_.end(); }

  bool operator==(const Map&) const = default;

 private:
  /// Of the first entry whose key is not less. A string_view compares as unsigned bytes.
  [[nodiscard]] constexpr std::size_t place_for(Sought key) const {
    std::size_t low = 0;
    for (std::size_t high = size(); low < high;) {
      const std::size_t middle = low + (high - low) / 2;
      if (Sought{entries_[middle].first} < key) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  [[nodiscard]] constexpr bool is_at(std::size_t place, Sought key) const {
    return place < size() && Sought{entries_[place].first} == key;
  }

  Vector<Entry, N> entries_;  // the only member, so that it is described as a Vector is
};

}  // namespace kiln
