#pragma once

#include <kiln/detail/io/bytes.hpp>
#include <kiln/detail/net/messages.hpp>
#include <kiln/net.hpp>

#include <cstdint>

namespace kiln::detail::net {

using kiln::net::Transport;

/// What all of a session's links share.
struct Wire {
  std::unique_ptr<Transport> transport;
  Time time{};  // of the present call of `tick`
  kiln::net::Status status{};
};

/// One connection: its messages, the peer's allowance of them, and the large things sent in pieces.
class Link {
 public:
  Link(Wire& wire, Transport::Peer peer) : wire_{&wire}, peer_{peer}, heard_{wire.time} {}

  [[nodiscard]] Transport::Peer peer() const { return peer_; }
  [[nodiscard]] Time time() const { return wire_->time; }
  [[nodiscard]] Time heard() const { return heard_; }
  [[nodiscard]] Time silence() const { return time() - heard_; }

  /// For a peer that has been waiting for this side.
  void restart_silence() { heard_ = time(); }

  void send(const Message& message, Transport::Delivery delivery = Transport::Delivery::reliable);
  void close(const Error& reason);

  /// Pieces and receipts are dealt with here, and then given like any other message.
  Result<Message> receive(ByteView packet);

  /// Adds to the allowance.
  void note_tick();

  void upload(io::Bytes bytes);
  void expect_download(std::size_t size);
  [[nodiscard]] bool is_downloading() const { return download_.size() < download_size_; }
  io::Bytes take_download();

 private:
  void send_pieces();
  Result<void> take_piece(ByteView piece);
  Result<void> take_receipt();

  Wire* wire_;
  Transport::Peer peer_;
  Time heard_;
  std::int64_t allowance_ = packets_at_once;

  io::Bytes upload_;
  std::size_t uploaded_ = 0;
  std::size_t receipts_due_ = 0;
  io::Bytes download_;
  std::size_t download_size_ = 0;
};

}  // namespace kiln::detail::net
