#include <kiln/detail/watch/rebuilder.hpp>

#include <kiln/detail/io/whole_file.hpp>
#include <kiln/detail/watch/process.hpp>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <limits>
#include <map>
#include <set>

#include "stamp.hpp"

namespace kiln::detail::watch {
namespace {

namespace fs = std::filesystem;
using io::path_of;
using Clock = std::chrono::steady_clock;

constexpr auto time_between_looks = std::chrono::milliseconds{50};
constexpr std::size_t largest_output = std::size_t{1} << 30;

bool is_folder(const fs::path& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

class PollingRebuilder final : public Rebuilder {
 public:
  explicit PollingRebuilder(const Job& job)
      : subject_{job.subject},
        endings_{job.endings},
        folder_{path_of(job.built).parent_path()},
        command_{job.command.begin(), job.command.end()} {
    // The build's own file is left alone, or the build would lose track of what it depends on.
    // This one lies beside it, since a pack's paths start from its folder.
    static std::atomic<int> rebuilders = 0;
    output_ = std::string{job.built} + '.' + std::to_string(Process::own_id()) + '.' +
              std::to_string(rebuilders++);
    command_.insert(command_.end(), {"-o", output_});
  }

  ~PollingRebuilder() override {
    compiler_.stop();
    remove_output();
  }

  void watch(std::span<const std::string> sources) override {
    sources_.clear();
    for (const std::string& source : sources) sources_.insert(folder_ / path_of(source));
    restamp(sources_);
  }

  std::optional<Result<io::Bytes>> poll() override {
    if (compiling_) {
      if (compiler_.is_running()) return {};
      compiling_ = false;
      return collect();
    }
    if (Clock::now() < next_look_) return {};
    next_look_ = Clock::now() + time_between_looks;
    if (!note_changes()) return {};
    if (const Result<void> started = compiler_.start(command_); !started) return started.error();
    compiling_ = true;
    started_ = file_time_now();
    return {};
  }

 private:
  bool note_changes() {
    bool changed = false;
    for (auto& [path, stamp] : stamps_) {
      const Stamp now = Stamp::of(path);
      changed |= std::exchange(stamp, now) != now;
    }
    return changed;
  }

  Result<io::Bytes> collect() {
    std::error_code ignored;
    if (!fs::exists(path_of(output_), ignored)) {
      if (!endings_.empty()) watch_neighbours();
      return Error{"the ", subject_, " did not compile"};
    }
    Result<io::Bytes> output = io::read_whole(output_, largest_output);
    remove_output();
    return output;
  }

  /// Stamps date from before the compiler ran, so that what was saved meanwhile is not missed.
  void restamp(const std::set<fs::path>& paths) {
    std::map<fs::path, Stamp> stamps;
    for (const fs::path& path : paths) {
      Stamp stamp = Stamp::of(path);
      if (const auto known = stamps_.find(path); known != stamps_.end()) {
        if (!is_own_folder(path)) stamp = known->second;
      } else if (stamp.time > started_ && stamp.time < file_time_now() && !is_own_folder(path)) {
        stamp = {};
      }
      stamps.emplace(path, stamp);
    }
    stamps_ = std::move(stamps);
  }

  /// Writing the output changes this folder, which must not count.
  [[nodiscard]] bool is_own_folder(const fs::path& path) const {
    std::error_code ignored;
    return fs::equivalent(path, folder_, ignored);
  }

  void watch_neighbours() {
    std::set<fs::path> folders;
    for (const fs::path& source : sources_) {
      folders.insert(is_folder(source) ? source : source.parent_path());
    }
    std::set<fs::path> paths = sources_;
    paths.insert(folders.begin(), folders.end());
    for (const fs::path& folder : folders) {
      std::error_code failure;
      for (fs::directory_iterator entry{folder, failure}, end; entry != end;
           entry.increment(failure)) {
        if (is_made_by_designers(entry->path())) paths.insert(entry->path());
      }
    }
    restamp(paths);
  }

  /// A log that the compiler's messages go to must not set it off again.
  [[nodiscard]] bool is_made_by_designers(const fs::path& path) const {
    return is_folder(path) || std::ranges::count(endings_, io::utf8_of(path.extension())) != 0;
  }

  void remove_output() {
    std::error_code ignored;
    fs::remove(path_of(output_), ignored);
  }

  std::string subject_;
  std::span<const std::string_view> endings_;
  fs::path folder_;
  std::vector<std::string> command_;
  std::string output_;
  std::set<fs::path> sources_;
  std::map<fs::path, Stamp> stamps_;
  Process compiler_;
  bool compiling_ = false;
  Clock::time_point next_look_;
  FileTime started_ = std::numeric_limits<FileTime>::max();
};

}  // namespace

Rebuilder* start_rebuilder(const Job& job) {
  std::error_code ignored;
  if (job.command.empty() || !fs::exists(path_of(job.built), ignored)) return nullptr;
  return new PollingRebuilder{job};
}

}  // namespace kiln::detail::watch
