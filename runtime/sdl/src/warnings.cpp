#include <kiln/detail/warnings.hpp>

#include <algorithm>
#include <iostream>

namespace kiln::detail {

void Warnings::once(std::string_view before, std::string_view name, std::string_view after) {
  const auto is_same = [&](const Told& told) { return told.name == name && told.before == before; };
  if (told_.size() == most || std::ranges::any_of(told_, is_same)) return;
  told_.push_back({std::string{before}, std::string{name}});
  std::cerr << "warning: " << before << " \"" << name << '"' << after << '\n';
  if (told_.size() == most) std::cerr << "warning: no more warnings like these will be shown\n";
}

}  // namespace kiln::detail
