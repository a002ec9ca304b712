#pragma once

#include <string_view>

namespace kiln::sdl {

struct SoundStyle {
  float volume = 1;  ///< From 0 to 1.
  float pan = 0;     ///< From -1, the left, to 1.
};

/// Plays the sounds of `Settings::assets` and `sounds`. An unknown name is silent, and warns once.
class Speaker {
 public:
  /// Starts an effect, over whatever else is playing.
  virtual void play(std::string_view effect, const SoundStyle& style = {}) = 0;

  /// Says which music should be playing; "" is none. Naming the present one changes nothing but
  /// the volume, so a game can say it on every tick.
  virtual void music(std::string_view name, float volume = 1) = 0;

 protected:
  ~Speaker() = default;
};

}  // namespace kiln::sdl
