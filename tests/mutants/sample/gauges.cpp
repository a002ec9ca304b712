#include <kiln/testing/gauge.hpp>

#include "engine.hpp"

KILN_GAUGE("physics bodies", engine::bodies.count());
KILN_GAUGE("audio channels", engine::channels.count());
