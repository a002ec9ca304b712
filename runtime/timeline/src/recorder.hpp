#pragma once

#include <kiln/detail/timeline/recording.hpp>

#include <fstream>
#include <optional>
#include <string>

namespace kiln::detail::timeline {

/// Adds ticks to a recording, and to its file if it has one.
class Recorder {
 public:
  /// `start` has no ticks yet.
  explicit Recorder(Recording start);
  Recorder(const Recorder&) = delete;
  Recorder& operator=(const Recorder&) = delete;
  ~Recorder();

  /// Comes first, and may refuse the start.
  Result<void> open(std::optional<std::string> path);

  [[nodiscard]] const Recording& recording() const { return recording_; }
  [[nodiscard]] const std::optional<std::string>& path() const { return path_; }
  [[nodiscard]] std::uint64_t last_tick() const { return recording_.first_tick + recording_.ticks; }

  /// Forgets the ticks after this one. It fails if the world was not like this at that tick.
  Result<void> branch(std::uint64_t tick, std::uint64_t hash);

  /// It adds nothing if it fails.
  Result<void> begin_tick(Frame frame);
  void end_tick(std::uint64_t hash) { log_hash(recording_.log, hash); }

  /// Takes back `begin_tick`. Nothing can be added afterwards.
  void cancel_tick();

  /// Replaces the growing file with a complete one. Nothing can be added afterwards.
  Result<void> close();

 private:
  Result<void> restart_file();
  Result<void> extend_file();

  Recording recording_;
  io::Bytes last_frame_;
  std::size_t tick_offset_ = 0;  // where the log ended before `begin_tick`
  std::size_t start_size_ = 0;   // of a file with no ticks

  std::optional<std::string> path_;
  std::ofstream file_;
  std::size_t file_size_ = 0;
  std::size_t written_ = 0;  // of the log
  io::Bytes block_;
};

}  // namespace kiln::detail::timeline
