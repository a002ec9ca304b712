// Saved numbers, as other types of number. A bool is the number 0 or 1.
#pragma once

#include <kiln/detail/values/type.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "saved_type.hpp"

namespace kiln::detail::save {

/// The bits of a saved number or enumerator, extended with zeros.
std::uint64_t bits_of(const SavedType& type, const std::byte* value);

/// Its bits as a `to`, if that holds exactly the same number.
std::optional<std::uint64_t> exactly_as(const Type& to, const SavedType& from,
                                        const std::byte* value);

std::string number_text(const SavedType& type, const std::byte* value);

}  // namespace kiln::detail::save
