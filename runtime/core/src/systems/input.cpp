#include <kiln/detail/systems/input.hpp>

namespace kiln::detail {

void* input_value(const Core& core, std::size_t player) {
  const InputInfo& input = *core.schema.input;
  if (player >= input.players) {
    panic(Error{"the input ", input.name, " has no player ", player, ": they are numbered 0 to ",
                input.players - 1}
              .message());
  }
  return core.inputs.at(player);
}

}  // namespace kiln::detail
