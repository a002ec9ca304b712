#include <emberkeep/system/Animate.hpp>
#include <emberkeep/system/Compose.hpp>
#include <emberkeep/system/Expire.hpp>

#include <algorithm>
#include <tuple>

namespace emberkeep {

void system::Expire::run() {
  each([&](kiln::Entity entity, Lifetime& lifetime) {
    if (--lifetime.ticks_left <= 0) destroy(entity);
  });
}

void system::Animate::run() {
  each([](Animation& animation, Sprite& sprite) {
    sprite.column = ++animation.age / animation.ticks_per_frame;
  });
}

void system::Compose::run() {
  auto& pictures = resource<Frame>().pictures;
  pictures.clear();
  each([&](const collide::Position& position, const Sprite& sprite) {
    pictures.push_back(
        {sprite.name, position.at, sprite.lift, sprite.level, sprite.column, sprite.row});
  });
  std::ranges::sort(pictures, {}, [](const Picture& picture) {
    return std::tuple{picture.level, picture.at.y, picture.lift, picture.at.x};
  });
}

}  // namespace emberkeep
