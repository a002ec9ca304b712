// The system of pivot.yaml. kiln_add_schema compiles this file for each schema that imports it.
#include <kiln/math.hpp>
#include <pivot/system/Turn.hpp>

#include <optional>

namespace pivot {
namespace {

using collide::Pin;

constexpr int max_arms = 32;  // as many pins as collide::Attach follows

/// Adds up the arms between `entity` and what carries them all, so the order of visits is of no
/// account. Empty if they go round in a circle, which collide::Attach reports.
std::optional<float> angle_of(const system::Turn& world, kiln::Entity entity) {
  float sum = 0;
  for (int arms = 0; arms < max_arms; ++arms) {
    const auto* arm = world.get<Arm>(entity);
    const auto* pin = world.get<Pin>(entity);
    if (!arm || !pin || !world.alive(pin->to) || world.has<collide::Asleep>(entity)) {
      const auto* angle = world.get<Angle>(entity);
      return angle != nullptr ? sum + angle->radians : sum;
    }
    sum += arm->angle;
    entity = pin->to;
  }
  return std::nullopt;
}

}  // namespace

void system::Turn::run() {
  each<kiln::Without<collide::Asleep>>([&](const Arm& arm, Pin& pin, Angle* angle) {
    const std::optional<float> base = alive(pin.to) ? angle_of(*this, pin.to) : std::nullopt;
    if (!base) return;
    pin.offset = kiln::math::rotated(arm.offset, *base);
    if (angle != nullptr) angle->radians = *base + arm.angle;
  });
}

}  // namespace pivot
