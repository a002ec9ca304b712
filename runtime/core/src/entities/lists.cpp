#include <kiln/detail/entities/lists.hpp>

#include <iterator>

namespace kiln::detail {

Result<void> link(Core& core, Id list, Entity owner, Entity member) {
  ListStore& store = core.lists[list];
  const auto refuse = [&](std::string_view why) {
    return Error{"cannot link in ", store.info().name, ": ", why};
  };
  if (!core.entities.is_alive(owner)) return refuse("the owner is dead");
  if (!core.entities.is_alive(member)) return refuse("the member is dead");
  if (store.is_in_tree(Handle::slot(member), Handle::slot(owner))) {
    return refuse("that would make a cycle");
  }
  store.link(Handle::slot(owner), Handle::slot(member));
  core.entities.entangle(Handle::slot(owner));
  core.entities.entangle(Handle::slot(member));
  return {};
}

void unlink(Core& core, Id list, Entity member) {
  if (core.entities.is_alive(member)) core.lists[list].unlink(Handle::slot(member));
}

Entity owner_of(const Core& core, Id list, Entity member) {
  if (!core.entities.is_alive(member)) return {};
  const Slot owner = core.lists[list].owner(Handle::slot(member));
  return owner == none ? Entity{} : core.entities.handle(owner);
}

EntityRange::iterator EntityRange::begin() const {
  if (is_pool_) {
    Pool& pool = core_->components[store_].pool();
    return {*core_, pool.chains(), pool.holders_by_item(), pool.oldest()};
  }
  if (!core_->entities.is_alive(owner_)) return {};
  ListStore& list = core_->lists[store_];
  return {*core_, list.chains(), nullptr, list.first(Handle::slot(owner_))};
}

std::size_t EntityRange::size() const {
  return static_cast<std::size_t>(std::distance(begin(), end()));
}

EntityRange::iterator::iterator(Core& core, Chains& chains, const Slot* slots, std::uint32_t first)
    : core_{&core},
      chains_{&chains},
      slots_{slots},
      skips_hidden_{slots != nullptr && !core.schema.hiding.empty()},
      walk_{chains.walk_from(first)} {
  open();
  ++*this;
}

EntityRange::iterator& EntityRange::iterator::operator=(const iterator& other) {
  if (this == &other) return *this;
  close();
  core_ = other.core_;
  chains_ = other.chains_;
  slots_ = other.slots_;
  skips_hidden_ = other.skips_hidden_;
  walk_ = other.walk_;
  current_ = other.current_;
  if (current_) open();
  return *this;
}

void EntityRange::iterator::open() {
  hold_ = Hold{*core_};
  if (hold_) chains_->track(walk_);
}

void EntityRange::iterator::close() {
  if (hold_) chains_->forget(walk_);
  hold_ = {};
  current_ = {};
}

}  // namespace kiln::detail
