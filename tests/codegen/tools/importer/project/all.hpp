// An umbrella: it defines nothing, and so stands for the headers that it includes.
#pragma once

#include "parts/awkward.hpp"
#include "parts/containers.hpp"
#include "parts/defaults.hpp"
#include "vendor/maths.hpp"
