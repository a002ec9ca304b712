// The facts about one of the user's functions. kiln/analysis/facts.py says what each one means.
#pragma once

#include "handles.hpp"
#include "library.hpp"
#include "types.hpp"

namespace extract {

/// What the functions of one translation unit share.
struct Unit {
  Index& index;
  PointerTypes types{index};
  Library library{index};
  Handles handles{index};
};

json::Object describe_function(const FunctionDecl& function, Unit& unit);

/// A static variable is described as a function that runs its initialiser.
json::Object describe_static(const VarDecl& variable, Unit& unit);

}  // namespace extract
