// Built in place of truetype.cpp where there is no SDL2_ttf.

#include <kiln/detail/drawing/typeface.hpp>

namespace kiln::detail {

Result<std::unique_ptr<Typeface>> open_truetype(const Asset& /*font*/, int /*size*/) {
  return std::unique_ptr<Typeface>{};
}

}  // namespace kiln::detail
