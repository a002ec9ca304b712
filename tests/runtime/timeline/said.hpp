#pragma once

#include <kiln/result.hpp>

#include <string>

namespace hunt {

/// The error's message, or "ok".
inline std::string said(const kiln::Result<void>& result) {
  return result ? "ok" : std::string{result.error().message()};
}

}  // namespace hunt
