#include <kiln/detail/io/console.hpp>

namespace kiln::detail::io {

std::vector<std::string> utf8_arguments(std::span<const char* const> argv) {
  return {argv.begin(), argv.end()};
}

void alert_if_unseen(std::string_view /*title*/, std::string_view /*message*/) {}

}  // namespace kiln::detail::io
