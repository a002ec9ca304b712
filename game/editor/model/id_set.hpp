#pragma once

#include "decor.hpp"

#include <vector>

namespace editor {

/// Ids are dense, so a set of them is an array. One that dies drops out by itself.
class IdSet {
 public:
  [[nodiscard]] bool contains(Id id) const {
    return id.index < members_.size() && members_[id.index] == id;
  }

  void set(Id id, bool member) {
    if (id.index >= members_.size()) members_.resize(id.index + 1);
    members_[id.index] = member ? id : Id{};
  }

  void clear() { members_.clear(); }

 private:
  std::vector<Id> members_;
};

}  // namespace editor
