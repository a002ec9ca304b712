#include <kiln/testing/gauge.hpp>

#include "audio.hpp"

// The fault tests check that each gauge goes back to where it was.
KILN_GAUGE("audio channels", audio::open_channels.size());
