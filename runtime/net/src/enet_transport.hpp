#pragma once

#include <kiln/net.hpp>

#include <memory>

namespace kiln::detail::net {

/// Sets the options' port to the one that it got.
Result<std::unique_ptr<kiln::net::Transport>> listen_with_enet(kiln::net::Options& options);

Result<std::unique_ptr<kiln::net::Transport>> connect_with_enet(const kiln::net::Options& options);

}  // namespace kiln::detail::net
