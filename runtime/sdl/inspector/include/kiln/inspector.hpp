#pragma once

#include <kiln/detail/systems/api.hpp>
#include <kiln/entity.hpp>
#include <kiln/sdl/game.hpp>
#include <kiln/vec2.hpp>

#include <cstddef>
#include <string_view>

namespace kiln {

/// How far back the inspector can go. Zero for either switches rewinding off.
struct Rewind {
  int seconds = 10;
  std::size_t megabytes = 64;  ///< For its saves, which are further apart if it is tight.
};

namespace detail {
class InspectorOverlay;
}

/// Lets F12 and `--inspect` open an inspector of `world` in the game's window. It must exist while
/// the game runs, and the game and the world must outlive it.
class Inspector {
 public:
  /// It keeps the world's own pointer, and so follows a world that is assigned anew.
  template <class World>
  Inspector(sdl::Game& game, World& world, const Rewind& rewind = {}) {
    attach(game.host(), detail::Inside::core_pointer(world), rewind);
  }
  Inspector(const Inspector&) = delete;
  Inspector& operator=(const Inspector&) = delete;
  ~Inspector();

  /// The entity that it is showing. Null while it is closed.
  [[nodiscard]] Entity selected() const;

  /// Names the field that holds an entity's `x` and `y`, as `InspectorView::position` does.
  void set_position(std::string_view field);

  /// The place in the world that is at the picture's top left. Until this is called, that is what
  /// each frame's first `Canvas::set_view` says.
  void set_view(Vec2 corner);

 private:
  void attach(sdl::Host& host, detail::Core*& core, const Rewind& rewind);

  [[maybe_unused]] detail::InspectorOverlay* overlay_ = nullptr;
};

}  // namespace kiln
