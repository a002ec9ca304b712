// Stands in for an audio library: something outside the world, which can be leaked.
#pragma once

#include <set>

namespace audio {

inline std::set<int> open_channels;

inline int open() {
  const int channel = open_channels.empty() ? 0 : *open_channels.rbegin() + 1;
  open_channels.insert(channel);
  return channel;
}

inline bool play(int channel) { return open_channels.contains(channel); }

inline void close(int channel) { open_channels.erase(channel); }

}  // namespace audio
