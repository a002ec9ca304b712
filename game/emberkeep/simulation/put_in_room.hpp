#pragma once

#include <emberkeep/type/Whereabouts.hpp>
#include <kiln/transaction.hpp>
#include <rooms/list/Contents.hpp>

namespace emberkeep {

/// Makes something that goes when the hero's room does. False if the world is full.
bool put_in_room(auto& system, const auto& prefab) {
  kiln::Transaction transaction{system};
  const kiln::Entity room = system.template resource<Whereabouts>().room;
  transaction.template link<rooms::list::Contents>(room, transaction.create(prefab));
  return transaction.commit().has_value();
}

}  // namespace emberkeep
