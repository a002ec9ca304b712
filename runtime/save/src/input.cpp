#include "input.hpp"

#include <kiln/detail/save/format.hpp>

namespace kiln::detail::save {

std::string_view Input::get_text() {
  const std::span<const std::byte> bytes = take(get<std::uint32_t>());
  const std::string_view text{reinterpret_cast<const char*>(bytes.data()), bytes.size()};
  for (const char letter : text) expect(letter >= ' ' && letter <= '~', "a name is not ASCII");
  return text;
}

Name Input::get_name() {
  count_name();
  const std::string_view now = get_text();
  return {now, get_text()};
}

void Input::count_name() { expect(++names_ <= max_names, "it has too many names"); }

}  // namespace kiln::detail::save
