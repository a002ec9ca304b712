// The inspector of a build that has none. It may include only public headers.
#include <kiln/inspector.hpp>

namespace kiln {

void Inspector::attach(sdl::Host& /*host*/, detail::Core*& /*core*/, const Rewind& /*rewind*/) {}

Inspector::~Inspector() = default;

Entity Inspector::selected() const { return {}; }

void Inspector::set_position(std::string_view /*field*/) {}

void Inspector::set_view(Vec2 /*corner*/) {}

}  // namespace kiln
