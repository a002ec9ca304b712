#include "recorder.hpp"

#include <kiln/detail/io/whole_file.hpp>

#include <cerrno>
#include <cstring>
#include <tuple>
#include <utility>

namespace kiln::detail::timeline {
namespace {

/// Several minutes of play, so that short recordings never allocate again.
constexpr std::size_t first_log_capacity = std::size_t{1} << 20U;

/// The most that one tick can add to a file.
std::size_t largest_tick(std::size_t frame_size) {
  return largest_changes(frame_size) + sizeof(std::uint64_t) + block_overhead;
}

Error cannot_write(std::string_view path) {
  return Error{"cannot write ", io::shorten_path(path), ": ", std::strerror(errno)};
}

}  // namespace

Recorder::Recorder(Recording start)
    : recording_{std::move(start)}, last_frame_(recording_.frame_size) {
  recording_.log.reserve(first_log_capacity);
  block_.reserve(largest_tick(recording_.frame_size));
}

Recorder::~Recorder() { std::ignore = close(); }  // what was streamed is a recording anyway

Result<void> Recorder::open(std::optional<std::string> path) {
  start_size_ = encode(recording_).size();
  if (start_size_ > max_file_size || recording_.sections.size() > max_sections) {
    return Error{"cannot record: a recording has at most ", max_file_size, " bytes and ",
                 max_sections, " sections"};
  }
  path_ = std::move(path);
  const Result<void> started = restart_file();
  if (!started) path_.reset();
  return started;
}

Result<void> Recorder::restart_file() {
  if (!path_) return {};
  // A pipe or a device cannot be written twice, so it gets only the complete recording.
  const std::filesystem::path path = io::path_of(*path_);
  std::error_code ignored;
  if (std::filesystem::is_other(path, ignored)) return {};

  file_ = {};
  const io::Bytes bytes = encode(recording_, Ending::open);
  if (Result<void> written = io::write_whole(*path_, bytes); !written) return written;
  file_size_ = bytes.size();
  written_ = recording_.log.size();
  file_.open(path, std::ios::binary | std::ios::app);
  if (!file_) return cannot_write(*path_);
  return {};
}

Result<void> Recorder::extend_file() {
  if (!path_ || !file_.is_open()) return {};
  block_.clear();
  append_block(block_, file_size_, std::span{recording_.log}.subspan(written_));
  if (!(file_ << io::text_of(block_) << std::flush)) return cannot_write(*path_);
  file_size_ += block_.size();
  written_ = recording_.log.size();
  return {};
}

Result<void> Recorder::branch(std::uint64_t tick, std::uint64_t hash) {
  if (tick < recording_.first_tick) return Error{"the world was rewound to before its start"};
  Cursor cursor{recording_};
  cursor.seek(recording_, std::min(tick, last_tick()));
  if (cursor.tick != tick || cursor.hash != hash) {
    return Error{"the world was rewound to a state that it does not hold"};
  }
  recording_.log.resize(cursor.offset);
  recording_.ticks = tick - recording_.first_tick;
  last_frame_ = std::move(cursor.frame);
  return restart_file();
}

Result<void> Recorder::begin_tick(Frame frame) {
  const std::size_t size = std::max(file_size_, start_size_ + recording_.log.size());
  if (size + largest_tick(frame.size()) > max_file_size) {
    return Error{"it is as long as a recording can be"};
  }
  tick_offset_ = recording_.log.size();
  log_frame(recording_.log, last_frame_, frame);
  ++recording_.ticks;
  const Result<void> written = extend_file();
  if (!written) cancel_tick();
  return written;
}

void Recorder::cancel_tick() {
  recording_.log.resize(tick_offset_);
  --recording_.ticks;
}

Result<void> Recorder::close() {
  const std::optional<std::string> path = std::exchange(path_, std::nullopt);
  if (!path) return {};
  file_.close();
  return io::write_whole(*path, encode(recording_));
}

}  // namespace kiln::detail::timeline
