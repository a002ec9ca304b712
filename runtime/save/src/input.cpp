#include "input.hpp"

#include <kiln/detail/save/format.hpp>

namespace kiln::detail::save {

std::string_view Input::get_ascii() {
  const std::string_view text = get_text();
  for (const char letter : text) expect(letter >= ' ' && letter <= '~', "a name is not ASCII");
  return text;
}

Name Input::get_name() {
  count_name();
  const std::string_view now = get_ascii();
  return {now, get_ascii()};
}

void Input::count_name() { expect(++names_ <= max_names, "it has too many names"); }

}  // namespace kiln::detail::save
