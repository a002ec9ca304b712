// The parts of a query. Each narrows the slots of a block, and a parameter's also yields a value.
#pragma once

#include <kiln/detail/core.hpp>

#include <cstddef>
#include <type_traits>

namespace kiln::detail {

struct Anything {
  KILN_INLINE static Word slots(std::size_t /*block*/) { return full_word; }
  KILN_INLINE static Word blocks(std::size_t /*group*/) { return full_word; }
};

class Present {
 public:
  explicit Present(const Bitset& bits) : words_{bits.words()}, summary_{bits.summary()} {}
  [[nodiscard]] KILN_INLINE Word slots(std::size_t block) const { return words_[block]; }
  [[nodiscard]] KILN_INLINE Word blocks(std::size_t group) const { return summary_[group]; }

 private:
  const Word* words_;
  const Word* summary_;
};

class Absent : public Anything {
 public:
  explicit Absent(const Bitset& bits) : words_{bits.words()} {}
  [[nodiscard]] KILN_INLINE Word slots(std::size_t block) const { return ~words_[block]; }

 private:
  const Word* words_;
};

template <class A, class B>
struct Both {
  A a;
  B b;

  [[nodiscard]] KILN_INLINE Word slots(std::size_t block) const {
    return a.slots(block) & b.slots(block);
  }
  [[nodiscard]] KILN_INLINE Word blocks(std::size_t group) const {
    return a.blocks(group) & b.blocks(group);
  }
};

inline Anything all_of() { return {}; }

template <class First, class... Rest>
auto all_of(First first, Rest... rest) {
  return Both<First, decltype(all_of(rest...))>{first, all_of(rest...)};
}

class EntityTerm : public Anything {
 public:
  explicit EntityTerm(const Core& core) : generations_{core.entities.generations()} {}

  [[nodiscard]] KILN_INLINE Entity at(std::size_t slot) const {
    return Handle::make(static_cast<Slot>(slot), generations_[slot]);
  }

 private:
  const std::uint32_t* generations_;
};

template <class T>
class RequiredTerm : public Present {
 public:
  explicit RequiredTerm(const ComponentStore& store) : Present{store.present}, values_{store} {}
  [[nodiscard]] KILN_INLINE T& at(std::size_t slot) const { return values_[slot]; }

 private:
  Locator<T> values_;
};

template <class T>
class OptionalTerm : public Anything {
 public:
  explicit OptionalTerm(const ComponentStore& store)
      : words_{store.present.words()}, values_{store} {}

  [[nodiscard]] KILN_INLINE T* at(std::size_t slot) const {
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
