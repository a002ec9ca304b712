// Linking entities, and looping over a list or a pool's holders.
#pragma once

#include <kiln/detail/entities/hiding.hpp>
#include <kiln/detail/stores/core.hpp>

#include <array>  // declares the iterator tags, at a fraction of <iterator>'s compile time
#include <cstddef>

namespace kiln::detail {

Result<void> link(Core& core, Id list, Entity owner, Entity member);
void unlink(Core& core, Id list, Entity member);
Entity owner_of(const Core& core, Id list, Entity member);

/// The members of one owner's list, or the holders of a pool.
class EntityRange {
 public:
  /// An iterator is an open loop until it reaches the end or is destroyed.
  class iterator {  // NOLINT(readability-identifier-naming)
   public:
    using iterator_category = std::forward_iterator_tag;
    using value_type = Entity;
    using difference_type = std::ptrdiff_t;
    using pointer = const Entity*;
    using reference = Entity;

    iterator() = default;
    iterator(const iterator& other) { *this = other; }
    iterator& operator=(const iterator& other);
    ~iterator() { close(); }

    Entity operator*() const { return current_; }
    bool operator==(const iterator& other) const { return current_ == other.current_; }

    iterator& operator++() {
      std::uint32_t node = chains_->step(walk_);
      while (skips_hidden_ && node != none && is_hidden(*core_, slots_[node])) {
        node = chains_->step(walk_);
      }
      if (node == none) {
        close();
      } else {
        current_ = core_->entities.handle(slots_ != nullptr ? slots_[node] : node);
      }
      return *this;
    }

    iterator operator++(int) {
      iterator before = *this;
      ++*this;
      return before;
    }

   private:
    friend EntityRange;

    iterator(Core& core, Chains& chains, const Slot* slots, std::uint32_t first);
    void open();
    void close();

    Core* core_ = nullptr;
    Chains* chains_ = nullptr;
    const Slot* slots_ = nullptr;  // by node, where a node is not itself a slot
    bool skips_hidden_ = false;
    Chains::Walk walk_;
    Hold hold_;
    Entity current_;
  };

  static EntityRange members(Core& core, Id list, Entity owner) {
    return {core, list, owner, false};
  }
  static EntityRange holders(Core& core, Id component) { return {core, component, {}, true}; }

  [[nodiscard]] iterator begin() const;
  [[nodiscard]] iterator end() const { return {}; }
  [[nodiscard]] bool empty() const { return begin() == end(); }
  [[nodiscard]] std::size_t size() const;

 private:
  EntityRange(Core& core, Id store, Entity owner, bool is_pool)
      : core_{&core}, store_{store}, owner_{owner}, is_pool_{is_pool} {}

  Core* core_;
  Id store_;
  Entity owner_;
  bool is_pool_;
};

}  // namespace kiln::detail
