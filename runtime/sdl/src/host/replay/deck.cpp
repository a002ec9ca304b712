#include <kiln/detail/host/deck.hpp>

#include <kiln/detail/io/text.hpp>

#include <utility>

namespace kiln::detail {

TapeWriter::TapeWriter(std::string_view title, sdl::Origin origin, std::uint64_t hash_interval,
                       std::uint64_t hash)
    : tape_{.title = std::string{title},
            .origin = std::move(origin),
            .hash_interval = hash_interval,
            .hashes = {hash}},
      last_hash_{hash} {}

Result<void> TapeWriter::add(const sdl::Input& input, std::uint64_t hash) {
  // The other half is for the stored file.
  const bool full = tape_.inputs.size() + 8 * tape_.hashes.size() >= Tape::max_size / 2;
  if (full || tape_.ticks == Tape::max_ticks) return Error{"it is as long as a recording can be"};
  if (input != run_.input && run_.ticks > 0) {
    run_.write(tape_.inputs, before_);
    before_ = run_.input;
    run_.ticks = 0;
  }
  run_ = {input, run_.ticks + 1};
  if (++tape_.ticks % tape_.hash_interval == 0) tape_.hashes.push_back(hash);
  last_hash_ = hash;
  return {};
}

Result<io::Bytes> TapeWriter::bytes() const {
  Tape whole = tape_;
  if (run_.ticks > 0) run_.write(whole.inputs, before_);
  if (whole.ticks % whole.hash_interval != 0) whole.hashes.push_back(last_hash_);
  return encode_tape(whole);
}

sdl::Input TapeReader::next_input() {
  if (run_.ticks == 0) run_.read_next(runs_);
  --run_.ticks;
  ++ticks_;
  return run_.input;
}

Result<void> TapeReader::compare(sdl::Game& game) {
  constexpr std::string_view diverges = "the replay diverges at tick ";
  if (state_of(game.host()).quit && !over()) {
    return Error{diverges, ticks_, ": the game quit, but the recording has ", tape_->ticks,
                 " ticks"};
  }
  if (ticks_ % tape_->hash_interval != 0 && !over()) return {};
  const auto index = static_cast<std::size_t>(ticks_ / tape_->hash_interval);
  const std::uint64_t recorded = over() ? tape_->hashes.back() : tape_->hashes[index];
  const std::uint64_t hash = game.hash();
  if (hash == recorded) {
    matched_ = ticks_;
    return {};
  }
  const std::string since = ticks_ == 0 ? "the game starts differently"
                                        : "it matched at tick " + std::to_string(matched_);
  return Error{diverges,
               ticks_,
               " (",
               since,
               "): the hash is ",
               io::hexadecimal(hash, 16),
               ", but was recorded as ",
               io::hexadecimal(recorded, 16)};
}

}  // namespace kiln::detail
