// Built in place of mixer.cpp where there is no SDL2_mixer.

#include <kiln/detail/sound/audio.hpp>

namespace kiln::detail {

std::unique_ptr<Audio> open_audio(const Score& /*score*/, std::span<const Asset> /*recordings*/,
                                  Warnings& /*warnings*/) {
  return nullptr;
}

}  // namespace kiln::detail
