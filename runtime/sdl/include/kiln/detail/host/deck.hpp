#pragma once

// Writing a tape and reading it, a tick at a time.

#include <kiln/detail/host/tape.hpp>
#include <kiln/sdl/game.hpp>

namespace kiln::detail {

class TapeWriter {
 public:
  /// `hash` is that of the game that has just started.
  TapeWriter(std::string_view title, sdl::Origin origin, std::uint64_t hash_interval,
             std::uint64_t hash);

  /// Adds a tick and the hash that it led to. It fails, and adds nothing, once the tape is full.
  Result<void> add(const sdl::Input& input, std::uint64_t hash);

  [[nodiscard]] std::uint64_t ticks() const { return tape_.ticks; }
  [[nodiscard]] std::uint64_t last_hash() const { return last_hash_; }

  /// The file, for the ticks so far.
  [[nodiscard]] Result<io::Bytes> bytes() const;

 private:
  Tape tape_;
  InputRun run_;       // not yet on the tape
  sdl::Input before_;  // the last that is
  std::uint64_t last_hash_;
};

class TapeReader {
 public:
  /// The tape must outlive the reader.
  explicit TapeReader(const Tape& tape) : tape_{&tape}, runs_{tape.inputs} {}

  [[nodiscard]] bool over() const { return ticks_ == tape_->ticks; }
  [[nodiscard]] std::uint64_t ticks() const { return ticks_; }
  [[nodiscard]] sdl::Input next_input();

  /// Whether the game, after the inputs so far, is as it was when they were recorded.
  Result<void> compare(sdl::Game& game);

 private:
  const Tape* tape_;
  io::ByteReader runs_;
  InputRun run_;  // its `ticks` count down
  std::uint64_t ticks_ = 0;
  std::uint64_t matched_ = 0;  // the last tick whose hash was right
};

}  // namespace kiln::detail
