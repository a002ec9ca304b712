#pragma once

#include <kiln/detail/net/limits.hpp>

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace kiln::detail::net {

/// About 40 random bits, in letters that are hard to mistake for each other.
std::string make_code();

/// Takes as long wherever the two differ.
bool is_same_code(std::string_view code, std::string_view guess);

/// Slows down guessing. After a wrong code, nobody from that origin is answered for a while, so a
/// quick answer does not give away a right one. If too many origins are waiting, all wait.
class Gate {
 public:
  [[nodiscard]] bool is_open(std::uint64_t origin, Time time) const;

  /// It must be open.
  void shut(std::uint64_t origin, Time time);

 private:
  struct Bar {
    std::uint64_t origin = 0;
    Time until = Time::min();
  };

  std::array<Bar, 16> bars_;
};

}  // namespace kiln::detail::net
