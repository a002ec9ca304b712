#include <studio/art/world.hpp>

namespace studio::art {

kiln::Result<void> on_added(const World&, kiln::Entity, Sprite& sprite) {
  if (sprite.texture != nullptr) return kiln::Error{"the texture is already loaded"};
  if (!sprite.file.view().ends_with(".png")) return kiln::Error{"cannot load ", sprite.file};
  sprite.texture = new gfx::Texture{};
  return {};
}

void on_removed(const World&, kiln::Entity, Sprite& sprite) { delete sprite.texture; }

}  // namespace studio::art
