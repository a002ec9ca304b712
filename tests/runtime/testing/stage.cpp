#include "stage.hpp"

namespace stage {

kiln::Result<void> on_added(const World& world, kiln::Entity /*entity*/, Voice& voice) {
  Backstage& back = *Backstage::current;
  back.on_voice();
  voice.channel = ++back.channels;
  if (voice.channel > back.most_channels) {
    if (!back.forgets_to_close) --back.channels;
    return kiln::Error{"the choir is full"};
  }
  if (!kiln::fails_here(world, "decoding the song")) return {};
  if (!back.leaks_when_decoding_fails) --back.channels;
  return kiln::Error{"the song is damaged"};
}

void on_removed(const World& /*world*/, kiln::Entity /*entity*/, Voice& /*voice*/) {
  if (!Backstage::current->forgets_to_close) --Backstage::current->channels;
}

kiln::Result<void> on_added(const World& world, kiln::Entity entity, Echo& /*echo*/) {
  Backstage& back = *Backstage::current;
  back.echoes += 1 + static_cast<int>(world.get<Position>(entity)->x);
  if (!back.refuses_echoes) return {};
  if (!back.forgets_to_close) --back.echoes;
  return kiln::Error{"the hall is too small"};
}

void on_removed(const World& /*world*/, kiln::Entity /*entity*/, Echo& /*echo*/) {
  if (!Backstage::current->forgets_to_close) --Backstage::current->echoes;
}

void system::Perform::run() {
  Backstage::current->perform(*this);
  ++resource<Clock>().tick;
}

void system::Listen::run() {}

}  // namespace stage
