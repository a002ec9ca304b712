#include "placement.hpp"

#include <algorithm>

namespace kiln::detail::save {

Placement::Placement(const Image& image, const SchemaInfo& schema, std::uint32_t capacity)
    : image_{image},
      capacity_{capacity},
      kinds_{match_names(image.kinds, names_of(schema.kinds), Merging::allowed)},
      blocks_{image.blocks} {
  for (Slot slot = capacity; slot < image.generations.size(); ++slot) {
    SavedBlock& block = blocks_[block_of(slot)];
    if (image.is_alive(slot)) moves_.push_back({slot});
    rewrites_handles_ |=
        ((block.alive | block.retired) & bit_of(slot)) != 0 || image.generations[slot] != 0;
    block.alive &= ~bit_of(slot);
    block.retired &= ~bit_of(slot);
  }
  if (blocks_.size() > words_for(capacity)) blocks_.resize(words_for(capacity));
  find_homes();
}

void Placement::find_homes() {
  auto move = moves_.begin();
  for (Slot slot = 0; slot < capacity_ && move != moves_.end(); ++slot) {
    SavedBlock& block = blocks_[block_of(slot)];
    if (((block.alive | block.retired) & bit_of(slot)) != 0) continue;
    if (block.alive == 0) block.kind = image_.blocks[block_of(move->from)].kind;
    block.alive |= bit_of(slot);
    move++->to = slot;
  }
}

Result<void> Placement::check() const {
  if (moves_.empty() || moves_.back().to != none) return {};
  return Error{"the save is too large: it has ", count_living(image_.blocks),
               " entities, and the world holds ", count_living(blocks_)};
}

Slot Placement::moved_to(Slot saved) const {
  return std::ranges::lower_bound(moves_, saved, {}, &Move::from)->to;
}

Entity Placement::entity_at(Slot saved) const {
  const Slot now = slot(saved);
  return Handle::make(now, image_.generations[now]);
}

Entity Placement::rewrite(Entity saved) const {
  const Slot slot = Handle::slot(saved);
  const bool lives = image_.is_alive(slot) && image_.generations[slot] == Handle::generation(saved);
  return lives ? entity_at(slot) : Entity{};
}

void Placement::fill(EntityTable& table) const {
  table.start_afresh();
  const std::size_t slots = std::min<std::size_t>(blocks_.size() * block_size, capacity_);
  copy_bytes(table.generations_to_load(), image_.generations.bytes.data(),
             slots * sizeof(std::uint32_t));
  for (const SavedBlock& block : blocks_) {
    const Id kind = kinds_[block.kind];
    table.load_block(kind != none ? kind : empty_kind, block.alive, block.retired);
  }
  table.load_holes(image_.holes);
}

}  // namespace kiln::detail::save
