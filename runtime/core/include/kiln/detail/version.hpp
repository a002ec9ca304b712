// Generated code checks this, because it works only with the runtime of its own release.
#pragma once

#define KILN_RUNTIME_VERSION "0.2.0"
