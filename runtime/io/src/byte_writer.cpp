#include <kiln/detail/io/byte_writer.hpp>

namespace kiln::detail::io {

void ByteWriter::put_bytes(const void* bytes, std::size_t size) {
  if (is_counting_) {
    count(size);
    return;
  }
  for (std::size_t done = 0; done < size; done += chunk_size) {
    const std::size_t part = size - done < chunk_size ? size - done : chunk_size;
    std::memcpy(claim(part), static_cast<const std::byte*>(bytes) + done, part);
  }
}

void ByteWriter::put_text(std::string_view text) {
  put_count(text.size());
  put_bytes(text.data(), text.size());
}

void ByteWriter::put_varint(std::uint64_t number) {
  for (; number >= 0x80; number >>= 7U) put(static_cast<std::uint8_t>(number | 0x80U));
  put(static_cast<std::uint8_t>(number));
}

void ByteWriter::flush() {
  checksum_.add(buffer_.first(used_));
  if (drain_ != nullptr) {
    (*drain_)(buffer_.first(used_));
  } else {
    buffer_ = buffer_.subspan(used_);
  }
  passed_ += std::exchange(used_, 0);
}

void ByteWriter::finish() {
  Xxh64 whole = checksum_;
  whole.add(buffer_.first(used_));
  put(whole.result());
  if (drain_ != nullptr) flush();
}

void append(Bytes& bytes, FunctionRef<void(ByteWriter&)> produce) {
  const auto add = [&](std::span<const std::byte> more) {
    bytes.insert(bytes.end(), more.begin(), more.end());
  };
  const Write drain = add;
  std::byte buffer[ByteWriter::chunk_size];
  ByteWriter out{buffer, &drain};
  produce(out);
  out.flush();
}

}  // namespace kiln::detail::io
