#include "output.hpp"

namespace kiln::detail::save {

void Output::put_bytes(const void* bytes, std::size_t size) {
  if (is_counting_) {
    count(size);
    return;
  }
  for (std::size_t done = 0; done < size; done += chunk_size) {
    const std::size_t part = size - done < chunk_size ? size - done : chunk_size;
    std::memcpy(claim(part), static_cast<const std::byte*>(bytes) + done, part);
  }
}

void Output::put_text(std::string_view text) {
  put_count(text.size());
  put_bytes(text.data(), text.size());
}

void Output::flush() {
  checksum_.add(buffer_.first(used_));
  if (drain_ != nullptr) {
    (*drain_)(buffer_.first(used_));
  } else {
    buffer_ = buffer_.subspan(used_);
  }
  passed_ += std::exchange(used_, 0);
}

void Output::finish() {
  Checksum whole = checksum_;
  whole.add(buffer_.first(used_));
  put(whole.result());
  if (drain_ != nullptr) flush();
}

}  // namespace kiln::detail::save
