#include <game/world.hpp>

#include "audio.hpp"

kiln::Result<void> game::on_added(const World& world, kiln::Entity /*entity*/, Whistle& whistle) {
  whistle.channel = audio::open();
  // fails_here is true only when a fault test wants this step to fail.
  if (kiln::fails_here(world, "playing the whistle") || !audio::play(whistle.channel)) {
    audio::close(whistle.channel);  // a refused component gets no on_removed
    return kiln::Error{"cannot play the whistle"};
  }
  return {};
}

void game::on_removed(const World& /*world*/, kiln::Entity /*entity*/, Whistle& whistle) {
  audio::close(whistle.channel);
}
