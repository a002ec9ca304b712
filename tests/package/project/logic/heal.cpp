#include <castle/system/Heal.hpp>

void castle::system::Heal::run() {
  each([](Health& health) { health.hp += 1; });
}
