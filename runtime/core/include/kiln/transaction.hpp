#pragma once

#include <kiln/detail/entities/journal.hpp>
#include <kiln/detail/systems/api.hpp>

#include <span>
#include <type_traits>
#include <utility>

namespace kiln {

/// Several creations with no checks in between. After one step fails the rest do nothing, and
/// unless `commit` succeeds all of it is undone. `Owner` is a world or a system.
template <class Owner>
class Transaction {
 public:
  explicit Transaction(Owner& owner) : owner_{owner}, journal_{detail::Inside::core(owner)} {
    using Rights = std::remove_reference_t<decltype(detail::Inside::rights(owner))>;
    static_assert(Rights::creates || Rights::clones,
                  "undeclared: a Transaction needs `creates:` on this system in the schema");
  }

  /// Null once the transaction has failed.
  Entity create() {
    return make([&] { return owner_.create(); });
  }

  template <class Prefab>
  Entity create(const Prefab& prefab) {
    return make([&] { return owner_.create(prefab); });
  }

  Entity clone(Entity original) {
    return make([&] { return owner_.clone(original); });
  }

  /// The entity must be one that this transaction made.
  template <class T>
  void add(Entity entity, T value = {}) {
    if (!journal_.expect_own(entity, "add to")) return;
    journal_.record(journal_.attempt([&] { return owner_.add(entity, std::move(value)); }));
  }

  /// The member must be one that this transaction made. The owner may be any entity.
  template <class List>
  void link(Entity owner, Entity member) {
    if (journal_.expect_own(member, "link")) {
      journal_.record(owner_.template link<List>(owner, member));
    }
  }

  [[nodiscard]] bool failed() const { return journal_.failed(); }

  /// Keeps all that was made, or undoes it and returns the first failure.
  Result<void> commit() { return journal_.commit(); }

 private:
  template <class Create>
  Entity make(Create step) {
    return journal_.proceeds() ? journal_.record(journal_.attempt(step)) : Entity{};
  }

  Owner& owner_;
  detail::Journal journal_;
};

}  // namespace kiln
