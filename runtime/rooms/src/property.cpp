#include <kiln/rooms/property.hpp>

#include <algorithm>

namespace kiln::rooms::detail {
namespace {

const Property* find_property(Properties own, Properties inherited, std::string_view key) {
  for (const Properties each : {own, inherited}) {
    const auto found = std::ranges::find(each, key, &Property::name);
    if (found != each.end()) return &*found;
  }
  return nullptr;
}

}  // namespace

std::string_view text_in(Properties own, Properties inherited, std::string_view key,
                         std::string_view fallback) {
  const Property* found = find_property(own, inherited, key);
  return found != nullptr ? found->value : fallback;
}

float number_in(Properties own, Properties inherited, std::string_view key, float fallback) {
  const Property* found = find_property(own, inherited, key);
  return found != nullptr ? found->number.value_or(fallback) : fallback;
}

}  // namespace kiln::rooms::detail
