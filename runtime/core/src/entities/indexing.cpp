#include <kiln/detail/entities/indexing.hpp>

#include <kiln/detail/entities/components.hpp>

namespace kiln::detail {
namespace {

std::span<Index> indexes_of(Core& core, Id component) {
  const ComponentInfo& info = core.schema.components[component];
  return {core.indexes.begin() + info.first_index, info.indexes};
}

Result<void> admit_to_indexes(Core& core, Id component, Slot slot, const void* value) {
  for (const Index& index : indexes_of(core, component)) {
    Result<void> admitted = index.admit(slot, static_cast<const std::byte*>(value));
    if (!admitted) return admitted;
  }
  return {};
}

Result<void> admit_and_insert(Index& index, Slot slot) {
  Result<void> admitted = index.admit(slot, index.store().value_of(slot));
  if (admitted) index.insert(slot);
  return admitted;
}

}  // namespace

Result<void> index_holder(Core& core, Id component, Slot slot) {
  Result<void> admitted =
      admit_to_indexes(core, component, slot, core.components[component].value_of(slot));
  if (!admitted) return admitted;
  for (Index& index : indexes_of(core, component)) index.insert(slot);
  return {};
}

void unindex_holder(Core& core, Id component, Slot slot) {
  for (Index& index : indexes_of(core, component)) index.erase(slot);
}

bool index_tree(Core& core, Slot root) {
  for (Slot slot = root; slot != none; slot = core.lists[children_list].next_in_tree(root, slot)) {
    for (Index& index : core.indexes) {
      if (!index.store().present.test(slot)) continue;
      if (const Result<void> listed = admit_and_insert(index, slot); !listed) {
        core.failure = listed.error();
        return false;
      }
    }
  }
  return true;
}

Result<void> index_all(Core& core) {
  Result<void> result;
  for (Index& index : core.indexes) {
    index.clear();
    index.store().for_each_holder(core.entities.alive(), [&](Slot slot) {
      if (result) result = admit_and_insert(index, slot);
    });
  }
  return result;
}

Result<void> replace_indexed(Core& core, Id component, Slot slot, const void* value,
                             FunctionRef<void(void*)> assign) {
  if (Result<void> admitted = admit_to_indexes(core, component, slot, value); !admitted) {
    return admitted;
  }
  unindex_holder(core, component, slot);
  const Finally relist{[&] {
    for (Index& index : indexes_of(core, component)) index.insert(slot);
  }};
  assign(core.components[component].value_of(slot));
  return {};
}

KeyIterator::KeyIterator(Core& core, const Index& index, const void* key)
    : core_{&core}, index_{&index}, key_{key}, births_{core.loops.births} {
  if (!index.is_findable(key)) return;
  hold_ = Hold{core};
  seek(0);
}

KeyIterator& KeyIterator::operator=(const KeyIterator& other) {
  if (this == &other) return *this;
  core_ = other.core_;
  index_ = other.index_;
  key_ = other.key_;
  births_ = other.births_;
  current_ = other.current_;
  hold_ = current_ ? Hold{*core_} : Hold{};
  return *this;
}

void KeyIterator::seek(Slot least) {
  const Index::Entry& entry = index_->entry_for(key_);
  Slot slot = index_->first_from(entry, least);
  while (slot != none && core_->is_born_since(slot, births_)) {
    slot = index_->first_from(entry, slot + 1);
  }
  current_ = slot != none ? core_->entities.handle(slot) : Entity{};
  if (slot == none) hold_ = {};
}

}  // namespace kiln::detail
