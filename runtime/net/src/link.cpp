#include "link.hpp"

#include <algorithm>
#include <utility>

namespace kiln::detail::net {
namespace {

constexpr std::size_t piece_size = 1152;
constexpr std::size_t pieces_in_flight = 64;

}  // namespace

void Link::send(const Message& message, Transport::Delivery delivery) {
  Packet packet;
  const ByteView bytes = write_message(message, packet);
  wire_->status.bytes_sent += bytes.size();
  wire_->transport->send(peer_, bytes, delivery);
}

void Link::close(const Error& reason) {
  send(Goodbye{is_printable(reason.message()) ? reason.message() : "it had an error"});
  wire_->transport->disconnect(peer_);
}

void Link::note_tick() { allowance_ = std::min(allowance_ + packets_a_tick, packets_at_once); }

Result<Message> Link::receive(ByteView packet) {
  wire_->status.bytes_received += packet.size();
  allowance_ = std::min<std::int64_t>(allowance_ + silence().count() * packets_a_second / 1000,
                                      packets_at_once);
  heard_ = time();

  Result<Message> message = read_message(packet);
  if (!message) return message;
  Result<void> taken;
  if (const auto* piece = std::get_if<Piece>(&*message)) {
    taken = take_piece(piece->bytes);
  } else if (std::holds_alternative<Receipt>(*message)) {
    taken = take_receipt();
  } else if (--allowance_ < 0) {
    taken = Error{"there were more than ", packets_a_second, " packets a second"};
  }
  return taken ? message : taken.error();
}

void Link::upload(io::Bytes bytes) {
  upload_ = std::move(bytes);
  uploaded_ = 0;
  send_pieces();
}

void Link::send_pieces() {
  for (; uploaded_ < upload_.size() && receipts_due_ < pieces_in_flight; ++receipts_due_) {
    const std::size_t size = std::min(piece_size, upload_.size() - uploaded_);
    send(Piece{ByteView{upload_}.subspan(uploaded_, size)});
    uploaded_ += size;
  }
  if (uploaded_ == upload_.size()) upload_ = io::Bytes{};
}

Result<void> Link::take_receipt() {
  if (receipts_due_ == 0) return Error{"a receipt came for nothing that was sent"};
  --receipts_due_;
  send_pieces();
  return {};
}

void Link::expect_download(std::size_t size) {
  download_.clear();  // It grows as pieces come, so that a mere claim takes no memory.
  download_size_ = size;
}

Result<void> Link::take_piece(ByteView piece) {
  if (!is_downloading() ||
      piece.size() != std::min(piece_size, download_size_ - download_.size())) {
    return Error{"a piece of a save came that was not expected"};
  }
  download_.insert(download_.end(), piece.begin(), piece.end());
  send(Receipt{});
  return {};
}

io::Bytes Link::take_download() {
  download_size_ = 0;
  return std::exchange(download_, {});
}

}  // namespace kiln::detail::net
