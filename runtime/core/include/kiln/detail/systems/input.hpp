#pragma once

#include <kiln/detail/systems/api.hpp>

#include <cstddef>

namespace kiln::detail {

/// Ends the program if the input has no such player.
void* input_value(const Core& core, std::size_t player);

template <class T, class Rights>
Usable<Rights, T>& input_of(Api<Rights>& api, std::size_t player) {
  store_id<T, Role::input>(Inside::rights(api));
  return *static_cast<T*>(input_value(Inside::core(api), player));
}

template <class T, class Rights>
ConstUsable<Rights, T>& input_of(const Api<Rights>& api, std::size_t player) {
  store_id<T, Role::input>(Inside::rights(api));
  return *static_cast<T*>(input_value(Inside::core(api), player));
}

/// Adds `input` to a world, a system or an Access. It is apart from Api so that it hides no name of
/// the user's in a system that does not read the input.
template <class Owner>
class InputApi {
 public:
  template <class T>
  [[nodiscard]] auto& input(std::size_t player = 0) {
    return detail::input_of<T>(static_cast<Owner&>(*this), player);
  }

  template <class T>
  [[nodiscard]] auto& input(std::size_t player = 0) const {
    return detail::input_of<T>(static_cast<const Owner&>(*this), player);
  }

 private:
  friend Owner;
  InputApi() = default;
};

}  // namespace kiln::detail
