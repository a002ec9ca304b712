// What a player is told while an online match cannot run.
#pragma once

#include <kiln/net.hpp>

#include "../notice.hpp"
#include "../options.hpp"

#include <optional>
#include <string>

namespace kiln::detail {

/// The flags with which a guest can join this host.
std::string invitation(const kiln::net::Session& session, const Endpoint& host);

std::optional<NoticeText> waiting_notice(const kiln::net::Session& session, const Options& options);

}  // namespace kiln::detail
