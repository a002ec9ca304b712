#include "gate.hpp"

#include <algorithm>
#include <random>

namespace kiln::detail::net {

std::string make_code() {
  constexpr std::string_view letters = "abcdefghjkmnpqrstuvwxyz23456789";
  std::random_device source;
  std::string code(8, ' ');
  for (char& letter : code) letter = letters[source() % letters.size()];
  return code;
}

bool is_same_code(std::string_view code, std::string_view guess) {
  std::size_t difference = code.size() ^ guess.size();
  for (std::size_t index = 0; index < guess.size(); ++index) {
    difference |= static_cast<unsigned char>(code[index % code.size()] ^ guess[index]);
  }
  return difference == 0;
}

bool Gate::is_open(std::uint64_t origin, Time time) const {
  const auto is_down = [&](const Bar& bar) { return bar.until > time; };
  return !std::ranges::all_of(bars_, is_down) && std::ranges::none_of(bars_, [&](const Bar& bar) {
    return bar.origin == origin && is_down(bar);
  });
}

void Gate::shut(std::uint64_t origin, Time time) {
  *std::ranges::min_element(bars_, {}, &Bar::until) = {origin, time + wrong_code_delay};
}

}  // namespace kiln::detail::net
