#include <kiln/detail/entities/journal.hpp>

#include <kiln/detail/entities/destruction.hpp>

namespace kiln::detail {

Journal::Journal(Core& core) : core_{core}, holds_{core.loops.holds} {
  Word unused = ~core.transactions.open;
  if (unused == 0) {
    outcome_ = Error{"too many transactions are open (", block_size, ")"};
    return;
  }
  number_ = static_cast<std::uint8_t>(take_lowest(unused));
  core.transactions.open |= bit_of(number_);
  open_ = true;
}

Journal::~Journal() {
  if (open_) roll_back();
}

bool Journal::proceeds() {
  if (!open_ && outcome_) outcome_ = Error{"the transaction was used after its commit"};
  return !failed();
}

Entity Journal::record(const Result<Entity>& made) {
  if (!made) {
    outcome_ = made.error();
    return {};
  }
  if (!core_.entities.is_alive(*made)) return *made;  // its own hook has destroyed it
  const Slot root = Handle::slot(*made);
  for (Slot slot = root; slot != none; slot = core_.lists[children_list].next_in_tree(root, slot)) {
    core_.transactions.provisional.set(slot);
    core_.transactions.maker[slot] = number_;
    core_.entities.entangle(slot);
  }
  return *made;
}

void Journal::record(const Result<void>& step) {
  if (!step) outcome_ = step;
}

void Journal::fail_by_exception() {
  outcome_ = Error{"a step of the transaction threw an exception"};
}

bool Journal::owns(Slot slot) const {
  return core_.transactions.provisional.test(slot) && core_.transactions.maker[slot] == number_;
}

bool Journal::expect_own(Entity entity, std::string_view action) {
  if (!proceeds()) return false;
  if (core_.entities.is_alive(entity) && owns(Handle::slot(entity))) return true;
  outcome_ = Error{"a transaction can ", action, " only a living entity that it created"};
  return false;
}

Result<void> Journal::commit() {
  if (!open_) return outcome_;
  if (failed()) {
    roll_back();
    return outcome_;
  }
  core_.transactions.provisional.for_each([&](Slot slot) {
    if (owns(slot)) core_.transactions.provisional.reset(slot);
  });
  close();
  return {};
}

void Journal::roll_back() {
  const Bitset& provisional = core_.transactions.provisional;

  // Whatever else was linked under these entities meanwhile must not go down with them.
  provisional.for_each([&](Slot slot) {
    if (!owns(slot)) return;
    for (ListStore& list : core_.lists) {
      list.for_each_member(slot, [&](Slot member) {
        if (!owns(member)) list.unlink(member);
      });
    }
  });

  // A loop that began after the transaction did may be reading these entities.
  const Reuse reuse = core_.loops.holds > holds_ ? Reuse::after_sweep : Reuse::at_once;

  // Parents go first, so that their hooks still see their children.
  provisional.for_each([&](Slot slot) {
    if (!owns(slot)) return;
    const ListStore& children = core_.lists[children_list];
    while (children.owner(slot) != none && owns(children.owner(slot))) slot = children.owner(slot);
    destroy_tree(core_, slot, reuse);
  });
  close();
}

void Journal::close() {
  core_.expect_not_abandoned();
  core_.transactions.open &= ~bit_of(number_);
  open_ = false;
}

}  // namespace kiln::detail
