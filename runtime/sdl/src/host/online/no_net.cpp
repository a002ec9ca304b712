#include "online.hpp"

namespace kiln::detail {

Result<std::unique_ptr<Online>> go_online(HostState& /*host*/, const sdl::Settings& /*settings*/,
                                          const Options& /*options*/) {
  return Error{"this game was built without online play, which needs KILN_NET and ENet"};
}

}  // namespace kiln::detail
