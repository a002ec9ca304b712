// Keeping indexes in step with their components, and looping over what one finds.
#pragma once

#include <kiln/detail/stores/core.hpp>

#include <array>  // declares the iterator tags
#include <cstddef>

namespace kiln::detail {

/// Lists the slot's value in the component's indexes, or in none if a unique one refuses it.
Result<void> index_holder(Core& core, Id component, Slot slot);
void unindex_holder(Core& core, Id component, Slot slot);

/// Lists a new entity and its children. A refusal is left in Core::failure.
bool index_tree(Core& core, Slot root);

/// For stores that were filled or moved directly.
Result<void> index_all(Core& core);

/// A loop over the entities whose field has one value. It is open until it ends or is destroyed.
class KeyIterator {
 public:
  using iterator_category = std::forward_iterator_tag;
  using value_type = Entity;
  using difference_type = std::ptrdiff_t;
  using pointer = const Entity*;
  using reference = Entity;

  KeyIterator() = default;
  KeyIterator(Core& core, const Index& index, const void* key);
  KeyIterator(const KeyIterator& other) { *this = other; }
  KeyIterator& operator=(const KeyIterator& other);
  ~KeyIterator() = default;

  Entity operator*() const { return current_; }
  bool operator==(const KeyIterator& other) const { return current_ == other.current_; }

  KeyIterator& operator++() {
    seek(Handle::slot(current_) + 1);
    return *this;
  }

  KeyIterator operator++(int) {
    KeyIterator before = *this;
    ++*this;
    return before;
  }

 private:
  void seek(Slot least);

  Core* core_ = nullptr;
  const Index* index_ = nullptr;
  const void* key_ = nullptr;
  std::uint32_t births_ = 0;
  Hold hold_;
  Entity current_;
};

template <class Key>
class KeyRange {
 public:
  KeyRange(Core& core, const Index& index, Key key)
      : core_{&core}, index_{&index}, key_{std::move(key)} {}

  [[nodiscard]] KeyIterator begin() const { return {*core_, *index_, &key_}; }
  [[nodiscard]] KeyIterator end() const { return {}; }
  [[nodiscard]] bool empty() const { return size() == 0; }
  [[nodiscard]] std::size_t size() const {
    return index_->is_findable(&key_) ? index_->entry_for(&key_).count : 0;
  }

 private:
  Core* core_;
  const Index* index_;
  Key key_;
};

}  // namespace kiln::detail
