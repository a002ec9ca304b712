#pragma once

#include <kiln/detail/support.hpp>
#include <kiln/immediate/ids.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace kiln::immediate {

/// Keeps one retained object for each id that the latest frame named, and no others.
template <class T>
class Reconciler {
 public:
  /// Calls `dispose(object)` for each object whose id is not among `items`, and then
  /// `create(item)` for each id that has no object. An item is an `Id` or has a member `id`.
  /// `items` is walked twice, and neither function may call this reconciler.
  template <class Items, class Create, class Dispose>
  void update(Items&& items, Create&& create, Dispose&& dispose) {
    ++frame_;
    for (const auto& item : items) mark(id_of(item));
    dispose_of_unmarked(dispose);
    for (const auto& item : items) {
      const Id id = id_of(item);
      if (!id || find(id) != nullptr) continue;
      Slot& slot = vacant_slot(id.index);
      slot.object.emplace(create(item));
      slot.generation = id.generation;
      occupied_.push_back(id.index);
    }
  }

  /// For objects whose destructor is all the disposal that they need.
  template <class Items, class Create>
  void update(Items&& items, Create&& create) {
    update(items, create, [](T&) {});
  }

  /// Disposes of every object. The destructor only destroys them.
  template <class Dispose>
  void clear(Dispose&& dispose) {
    ++frame_;
    dispose_of_unmarked(dispose);
  }

  /// Null if the id has no object. The pointer is good until the next `update` or `clear`.
  [[nodiscard]] const T* find(Id id) const {
    if (id.index >= slots_.size()) return nullptr;
    const Slot& slot = slots_[id.index];
    return slot.object && slot.generation == id.generation ? &*slot.object : nullptr;
  }
  [[nodiscard]] T* find(Id id) { return const_cast<T*>(std::as_const(*this).find(id)); }

  [[nodiscard]] std::size_t size() const { return occupied_.size(); }

  /// Makes room for every index below `bound`, so that no update with such ids allocates.
  void reserve(std::size_t bound) {
    if (bound > slots_.size()) slots_.resize(bound);
    occupied_.reserve(slots_.capacity());
  }

 private:
  struct Slot {
    std::optional<T> object;
    std::uint32_t generation = 0;
    std::uint64_t last_named = 0;
  };

  static Id id_of(Id id) { return id; }
  static Id id_of(const auto& item) { return item.id; }

  void mark(Id id) {
    if (find(id) != nullptr) slots_[id.index].last_named = frame_;
  }

  template <class Dispose>
  void dispose_of_unmarked(Dispose& dispose) {
    for (std::size_t i = 0; i < occupied_.size();) {
      Slot& slot = slots_[occupied_[i]];
      if (slot.last_named == frame_) {
        ++i;
        continue;
      }
      dispose(*slot.object);
      slot.object.reset();
      occupied_[i] = occupied_.back();
      occupied_.pop_back();
    }
  }

  Slot& vacant_slot(std::uint32_t index) {
    reserve(std::size_t{index} + 1);
    if (slots_[index].object) {
      detail::panic("Reconciler::update was given two ids with one index",
                    "one was released, or they come from different allocators");
    }
    return slots_[index];
  }

  std::vector<Slot> slots_;
  std::vector<std::uint32_t> occupied_;
  std::uint64_t frame_ = 0;
};

}  // namespace kiln::immediate
