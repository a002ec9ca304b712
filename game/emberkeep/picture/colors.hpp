// Some colours of art/palette.txt.
#pragma once

#include <kiln/sdl/canvas.hpp>

namespace emberkeep {

inline constexpr kiln::sdl::Color ink{0x1a1424};
inline constexpr kiln::sdl::Color parchment{0xecd6a0};
inline constexpr kiln::sdl::Color gold{0xffd45c};
inline constexpr kiln::sdl::Color steel{0xaab3c6};
inline constexpr kiln::sdl::Color rose{0xff8a7a};
inline constexpr kiln::sdl::Color leather{0x875a40};
inline constexpr kiln::sdl::Color slate{0x7b83a0};
inline constexpr kiln::sdl::Color dusk{0x39334d};

}  // namespace emberkeep
