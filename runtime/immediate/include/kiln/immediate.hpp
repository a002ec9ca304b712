#pragma once

#include <kiln/immediate/frame_pool.hpp>
#include <kiln/immediate/ids.hpp>
#include <kiln/immediate/reconciler.hpp>
