// How a save holds what a system watches: as stores named "System/Store".
#pragma once

#include <kiln/detail/stores/tables.hpp>

#include <cstddef>
#include <string_view>

namespace kiln::detail::save {

inline bool names_a_baseline(std::string_view name) {
  return name.find('/') != std::string_view::npos;
}

/// The holders that have died since the system's last run are saved as events of this type.
struct Departure {
  Entity who;
};

inline constexpr Field departure_fields[] = {{"who", offsetof(Departure, who), entity_type}};
inline constexpr Type departure_type = record_type<Departure>("", departure_fields);

}  // namespace kiln::detail::save
