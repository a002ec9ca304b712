#pragma once

#include <kiln/detail/values/type.hpp>

#include <cstddef>
#include <type_traits>
#include <utility>
#include <variant>

namespace kiln::detail {

/// Text as a template's argument.
template <std::size_t Size>
struct Literal {
  consteval Literal(const char (&text)[Size]) {
    for (std::size_t at = 0; at < Size; ++at) letters[at] = text[at];
  }

  char letters[Size] = {};
};

template <Literal name, const Type& Held, Literal was = "">
struct Alternative {
  static constexpr Field field = {name.letters, 0, Held, false, was.letters};
};

template <class Variant, class Places = std::make_index_sequence<std::variant_size_v<Variant>>>
struct VariantAccess;

template <class Variant, std::size_t... places>
struct VariantAccess<Variant, std::index_sequence<places...>> {
  static Choice::Held held(const std::byte* value) {
    const auto& variant = as<Variant>(value);
    if (variant.valueless_by_exception()) panic("a variant has lost its value to an exception");
    const void* const addresses[] = {std::get_if<places>(&variant)...};
    return {variant.index(), static_cast<const std::byte*>(addresses[variant.index()])};
  }

  static void choose(std::byte* value, std::size_t index) {
    (emplace_if<places>(as<Variant>(value), places == index), ...);
  }

  template <std::size_t place>
  static void emplace_if(Variant& variant, bool chosen) {
    if constexpr (std::is_default_constructible_v<std::variant_alternative_t<place, Variant>>) {
      if (chosen) variant.template emplace<place>();
    }
  }

  static constexpr Choice choice = {held, choose};
};

template <class... Alternatives>
inline constexpr Field alternatives[] = {Alternatives::field...};

template <class Variant, class... Alternatives>
inline constexpr Type variant_type = [] {
  Type type =
      basic_type<Variant, (Alternatives::field.type.copyable && ...)>("variant", Shape::variant);
  type.alternatives = alternatives<Alternatives...>;
  type.choice = &VariantAccess<Variant>::choice;
  type.saved_size = 0;
  type.saved_as_is = false;
  type.has_entities = (Alternatives::field.type.has_entities || ...);
  type.has_transients = (Alternatives::field.type.has_transients || ...);
  return type;
}();

}  // namespace kiln::detail
