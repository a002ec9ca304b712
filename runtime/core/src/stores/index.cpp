#include <kiln/detail/stores/index.hpp>

#include <kiln/detail/stores/hasher.hpp>
#include <kiln/detail/values/values.hpp>

#include <algorithm>

namespace kiln::detail {
namespace {

bool is_its_own_digest(const Type& type) {
  return type.is_integer() || type.shape == Shape::boolean || type.shape == Shape::enumeration ||
         type.shape == Shape::entity;
}

/// Each tree is a treap: a slot lies above those of lower rank, which keeps it shallow.
std::uint32_t rank_of(Slot slot) {
  slot = (slot ^ (slot >> 16)) * 0x7FEB'352DU;
  slot = (slot ^ (slot >> 15)) * 0x846C'A68BU;
  return slot ^ (slot >> 16);
}

}  // namespace

Index::~Index() {
  if (store_ != nullptr && !store_->info->type.trivial) store_->info->type.destroy(defaults_.at(0));
}

void Index::set_up(const IndexInfo& info, const ComponentStore& store, const EntityTable& table) {
  const Type& type = store.info->type;
  const std::size_t most = store.most_holders(table.capacity());
  entries_ = Buffer<Entry>{2 * most + 1};
  nodes_ = Buffer<Node>{table.capacity()};
  listed_ = Bitset{table.capacity()};
  defaults_ = Values{type, 1};
  type.construct(defaults_.at(0));
  field_ = &*std::ranges::find(type.fields, info.field, &Field::name);
  store_ = &store;
  table_ = &table;
  unique_ = info.unique;
}

const std::byte* Index::key_of(Slot slot) const { return store_->value_of(slot) + field_->offset; }

std::uint64_t Index::digest_of(const std::byte* key) const {
  if (is_its_own_digest(field_->type)) return load_unsigned(field_->type, key);
  Hasher hasher{*table_};
  hasher.add(field_->type, key);
  return hasher.result();
}

std::size_t Index::place_of(const std::byte* key) const {
  const std::uint64_t digest = digest_of(key);
  const auto has_key = [&](const Entry& entry) {
    return entry.digest == digest && (is_its_own_digest(field_->type) ||
                                      is_unchanged(*table_, field_->type, key_of(entry.root), key));
  };
  std::size_t at = home_of(digest);
  while (entries_[at].count != 0 && !has_key(entries_[at])) at = after(at);
  return at;
}

const Index::Entry& Index::entry_for(const void* key) const {
  return entries_[place_of(static_cast<const std::byte*>(key))];
}

Slot Index::first_from(const Entry& entry, Slot least) const {
  Slot found = none;
  for (Slot slot = entry.count != 0 ? entry.root : none; slot != none;) {
    if (slot >= least) found = slot;
    slot = nodes_[slot].child[slot < least];
  }
  return found;
}

bool Index::is_findable(const void* key) const {
  return field_->type.shape != Shape::entity || table_->is_alive(*static_cast<const Entity*>(key));
}

Result<void> Index::admit(Slot slot, const std::byte* component) const {
  const std::byte* const key = component + field_->offset;
  if (!unique_ || !is_findable(key)) return {};
  const Entry& entry = entry_for(key);
  if (entry.count == 0 || entry.root == slot) return {};
  if (is_unchanged(*table_, field_->type, defaults_.at(0) + field_->offset, key)) return {};
  const Entity holder = table_->handle(entry.root);
  return Error{store_->info->name,
               '.',
               field_->name,
               " is unique, and #",
               Handle::slot(holder),
               '.',
               Handle::generation(holder),
               " already has this value"};
}

void Index::insert(Slot slot) {
  const std::byte* const key = key_of(slot);
  if (!is_findable(key)) return;
  Entry& entry = entries_[place_of(key)];
  if (entry.count++ == 0) entry = {digest_of(key), none, 1};
  listed_.set(slot);

  Slot* link = &entry.root;
  while (*link != none && rank_of(*link) > rank_of(slot)) link = &nodes_[*link].child[slot > *link];

  // What was below the link is split between the new slot's two sides.
  Slot* ends[2] = {&nodes_[slot].child[0], &nodes_[slot].child[1]};
  for (Slot rest = std::exchange(*link, slot); rest != none;) {
    const bool is_higher = rest > slot;
    *ends[is_higher] = rest;
    ends[is_higher] = &nodes_[rest].child[!is_higher];
    rest = *ends[is_higher];
  }
  *ends[0] = *ends[1] = none;
}

void Index::erase(Slot slot) {
  if (!listed_.test(slot)) return;
  listed_.reset(slot);
  const std::size_t at = place_of(key_of(slot));
  if (--entries_[at].count == 0) {
    free_entry(at);
    return;
  }
  Slot* link = &entries_[at].root;
  while (*link != slot) link = &nodes_[*link].child[slot > *link];

  // The slot's two sides are merged in its place.
  Slot sides[2] = {nodes_[slot].child[0], nodes_[slot].child[1]};
  while (sides[0] != none && sides[1] != none) {
    const bool higher_first = rank_of(sides[1]) > rank_of(sides[0]);
    *link = sides[higher_first];
    link = &nodes_[*link].child[!higher_first];
    sides[higher_first] = *link;
  }
  *link = sides[0] != none ? sides[0] : sides[1];
}

/// Moves later entries back, so that no search ends at the gap.
void Index::free_entry(std::size_t at) {
  const auto distance = [&](std::size_t from, std::size_t to) {
    return to >= from ? to - from : to + entries_.size() - from;
  };
  for (std::size_t later = after(at); entries_[later].count != 0; later = after(later)) {
    if (distance(home_of(entries_[later].digest), later) < distance(at, later)) continue;
    entries_[std::exchange(at, later)] = entries_[later];
  }
  entries_[at] = {};
}

void Index::clear() {
  if (listed_.first() == none) return;
  listed_.clear();
  std::ranges::fill(entries_, Entry{});
}

void Index::reset_if_unique(std::byte* component) const {
  if (!unique_) return;
  copy_persistent(field_->type, component + field_->offset, defaults_.at(0) + field_->offset);
}

Result<void> Index::validate() const {
  std::uint32_t unfindable = 0;
  std::uint32_t found = 0;
  store_->for_each_holder(table_->alive(), [&](Slot slot) {
    const bool is_found = listed_.test(slot) && first_from(entry_for(key_of(slot)), slot) == slot;
    found += is_found ? 1 : 0;
    unfindable += !is_found && !is_findable(key_of(slot)) ? 1U : 0U;
  });
  std::uint32_t counted = 0;
  for (const Entry& entry : entries_) counted += entry.count;
  if (found + unfindable == store_->count(table_->alive()) && found == counted) return {};
  return Error{"the index of ", store_->info->name, '.', field_->name,
               " disagrees with its holders"};
}

}  // namespace kiln::detail
