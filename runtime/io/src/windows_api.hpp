// Windows' own header, with as few macros as it allows.
#pragma once

#define WIN32_LEAN_AND_MEAN
#if !defined(NOMINMAX)
#define NOMINMAX
#endif
#include <windows.h>

// It must come after that one.
#include <shellapi.h>
