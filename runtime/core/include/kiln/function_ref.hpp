#pragma once

#include <type_traits>
#include <utility>

namespace kiln {

template <class Signature>
class FunctionRef;

/// Refers to a function object without owning it, so the object must outlive the reference.
template <class Return, class... Args>
class FunctionRef<Return(Args...)> {
 public:
  template <class Function>
    requires(!std::is_same_v<std::remove_cvref_t<Function>, FunctionRef> &&
             std::is_invocable_r_v<Return, Function&, Args...>)
  FunctionRef(Function&& function)
      : object_{const_cast<void*>(static_cast<const void*>(&function))},
        call_{[](void* object, Args... args) -> Return {
          return (*static_cast<std::remove_reference_t<Function>*>(object))(
              std::forward<Args>(args)...);
        }} {}

  Return operator()(Args... args) const { return call_(object_, std::forward<Args>(args)...); }

 private:
  void* object_;
  Return (*call_)(void*, Args...);
};

}  // namespace kiln
