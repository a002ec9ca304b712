#pragma once

#include <kiln/button.hpp>
#include <kiln/string.hpp>
#include <kiln/vector.hpp>

#include <array>
#include <list>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "../vendor/entt/entt.hpp"
#include "../vendor/flecs/flecs.h"
#include "../vendor/maths.hpp"
#include "common.hpp"

namespace game {

struct Burn {
  int damage = 1;
};

struct Town {
  std::string name = "$5 \"Inn\"";
  std::vector<int> roads{3, 4};
  std::vector<bool> gates{true, false};
  std::vector<maths::Vector2i> walls;
  std::list<std::string> news{"null"};
  std::map<std::string, float> prices{{"ale", 1.5F}, {"bed: soft", 4}};
  std::map<Cell, int> wells{{{1, 2}, 3}};
  std::set<int> years;
};

struct Status {
  std::optional<Cell> goal = Cell{5, 6};
  std::optional<float> heat = std::nullopt;
  std::variant<std::monostate, Burn, int> effect = Burn{4};
  std::pair<Way, short> turn{Way::west, 2};
  std::set<Way> open{Way::west};
  std::array<Way, 2> steps{};
  kiln::ButtonState jump{.held = true};
  kiln::String<8> tag{"hero"};
  kiln::Vector<Cell, 3> trail;
};

struct Links {
  entt::entity parent = entt::null;
  flecs::entity target;
  flecs::entity_t prefab = 0;
  std::vector<ecs_entity_t> children;
  std::map<entt::entity, int> grudges;
};

struct Route : std::vector<Cell> {
  int next = 1;
};

}  // namespace game
