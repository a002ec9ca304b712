// A function's control flow, with only its calls, its tests of results and its ways out.
//
//   step:      ["call", number, keys]      ["bind", variable, keys]    ["loop", steps]
//              ["if", test, steps, steps]  ["switch", [steps...]]      ["exit", how, place, keys]
//   test:      ["not", test]   ["and", test, test]   ["or", test, test]   ["holds", steps, keys]
//   keys:      the numbers of the calls and the ids of the local variables that it mentions
#pragma once

#include "index.hpp"

namespace extract {

using CallNumbers = llvm::DenseMap<const Stmt*, std::size_t>;

json::Array outline(const Stmt& body, const CallNumbers& calls, Index& index);

}  // namespace extract
