#include <physics/system/Drift.hpp>

void physics::system::Drift::run() {
  each([](Body& body) { body.x += body.speed; });
}
