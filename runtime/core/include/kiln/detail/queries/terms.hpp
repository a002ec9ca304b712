// The parameters of a query's body: what each asks for, and how it is found by slot.
#pragma once

#include <kiln/detail/stores/core.hpp>

#include <cstddef>
#include <type_traits>

namespace kiln::detail {

class EntityTerm {
 public:
  explicit EntityTerm(const Core& core) : generations_{core.entities.generations()} {}

  KILN_INLINE Entity operator[](std::size_t slot) const {
    return Handle::make(static_cast<Slot>(slot), generations_[slot]);
  }

 private:
  const std::uint32_t* generations_;
};

template <class T>
class OptionalTerm {
 public:
  explicit OptionalTerm(const ComponentStore& store)
      : words_{store.present.words()}, values_{store} {}

  KILN_INLINE T* operator[](std::size_t slot) const {
    return (words_[slot / block_size] & bit_of(slot)) != 0 ? &values_[slot] : nullptr;
  }

 private:
  const Word* words_;
  Locator<T> values_;
};

/// What a parameter of a query's body asks for: `Target` is const unless the body can write it.
template <class Parameter>
struct Asks {
  using Bare = std::remove_cvref_t<Parameter>;
  static constexpr bool entity = std::is_same_v<Bare, Entity>;
  static constexpr bool optional = std::is_pointer_v<Bare>;
  using Target =
      std::conditional_t<optional, std::remove_pointer_t<Bare>,
                         std::conditional_t<std::is_lvalue_reference_v<Parameter>,
                                            std::remove_reference_t<Parameter>, const Bare>>;
};

/// The first pooled component that the parameters require and that is in no group, or void.
template <class... Parameters>
struct FirstPooled {
  using Type = void;
};

template <class First, class... Rest>
struct FirstPooled<First, Rest...> {
  using Target = typename Asks<First>::Target;
  using Type = std::conditional_t<StoredAs<Target, Storage::pool> && !Grouped<Target> &&
                                      !Asks<First>::optional,
                                  Target, typename FirstPooled<Rest...>::Type>;
};

template <class... Types>
struct Pack {};

template <class Return, class... Parameters>
Pack<Parameters...> parameters_of_call(Return (*)(Parameters...));
template <class Return, class Class, class... Parameters>
Pack<Parameters...> parameters_of_call(Return (Class::*)(Parameters...));
template <class Return, class Class, class... Parameters>
Pack<Parameters...> parameters_of_call(Return (Class::*)(Parameters...) const);

template <class Body>
auto parameters_of(Body& body) {
  if constexpr (requires { parameters_of_call(body); }) {
    return decltype(parameters_of_call(body)){};
  } else {
    static_assert(
        requires { parameters_of_call(&Body::operator()); },
        "the parameters are the query: give each its type, not `auto`");
    return decltype(parameters_of_call(&Body::operator())){};
  }
}

}  // namespace kiln::detail
