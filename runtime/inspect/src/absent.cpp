// The inspector of a build without Dear ImGui.
#include <kiln/inspector.hpp>

namespace kiln {

void Inspector::attach(sdl::Host& /*host*/, detail::Core* const& /*core*/,
                       const Rewind& /*rewind*/) {}

Inspector::~Inspector() = default;

Entity Inspector::selected() const { return {}; }

}  // namespace kiln
