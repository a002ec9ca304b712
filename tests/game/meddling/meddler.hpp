#pragma once

#include <kiln/detail/inspect/model.hpp>
#include <kiln/random.hpp>

#include <cstddef>
#include <cstdint>

namespace meddling {

namespace detail = kiln::detail;

/// Makes at random the edits that the inspector's panel offers, through the same model.
class Meddler {
 public:
  Meddler(kiln::Timeline& timeline, std::uint64_t seed);

  void meddle();

  /// How many attempts have changed the world.
  [[nodiscard]] std::uint64_t edits() const { return edits_; }

 private:
  void spawn(kiln::Entity near);
  void add(kiln::Entity entity);
  void edit_component(kiln::Entity entity, detail::Id component);
  void edit_resource();
  void switch_system();

  /// Changes one number, name or reference somewhere inside a value.
  void scramble(const detail::Type& type, std::byte* value);
  void scramble_sequence(const detail::Type& type, std::byte* value);

  /// Null if the world is empty.
  kiln::Entity any_entity();
  std::uint32_t below(std::size_t count) { return dice_.below(static_cast<std::uint32_t>(count)); }

  detail::inspect::Model model_;
  kiln::Random dice_;
  std::uint64_t edits_ = 0;
};

}  // namespace meddling
