#include <kiln/rooms/watcher.hpp>

#include <kiln/detail/io/whole_file.hpp>
#include <kiln/rooms/detail/process.hpp>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <map>
#include <set>

namespace kiln::rooms {
namespace {

namespace fs = std::filesystem;
using kiln::detail::io::path_of;
using Clock = std::chrono::steady_clock;

constexpr auto time_between_looks = std::chrono::milliseconds{50};

/// A missing file has a stamp too, so that its return is a change.
struct Stamp {
  fs::file_time_type time;
  std::uintmax_t size = 0;

  static Stamp of(const fs::path& path) {
    std::error_code ignored;
    return {fs::last_write_time(path, ignored), fs::file_size(path, ignored)};
  }

  bool operator==(const Stamp&) const = default;
};

bool is_folder(const fs::path& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

}  // namespace

class Watcher::State {
 public:
  State(const Embedded& embedded, const Pack& pack)
      : folder_{path_of(embedded.file).parent_path()},
        command_{embedded.command.begin(), embedded.command.end()} {
    // The build's own file is left alone, or the build would lose track of what it depends on.
    // This one lies beside it, since a pack's paths start from its folder.
    static std::atomic<int> watchers = 0;
    output_ = std::string{embedded.file} + '.' + std::to_string(detail::Process::own_id()) + '.' +
              std::to_string(watchers++);
    command_.insert(command_.end(), {"-o", output_});
    watch_sources(pack);
  }

  State(const State&) = delete;
  State& operator=(const State&) = delete;

  ~State() {
    compiler_.stop();
    remove_output();
  }

  std::optional<Result<Pack>> poll() {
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
    started_ = fs::file_time_type::clock::now();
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

  Result<Pack> collect() {
    std::error_code ignored;
    if (!fs::exists(path_of(output_), ignored)) {
      watch_neighbours();
      return Error{"the maps did not compile"};
    }
    Result<Pack> pack = Pack::open(output_);
    remove_output();
    if (pack) watch_sources(*pack);
    return pack;
  }

  /// Stamps date from before the compiler ran, so that what was saved meanwhile is not missed.
  void watch(const std::set<fs::path>& paths) {
    std::map<fs::path, Stamp> stamps;
    for (const fs::path& path : paths) {
      Stamp stamp = Stamp::of(path);
      if (const auto known = stamps_.find(path); known != stamps_.end()) {
        if (!is_own_folder(path)) stamp = known->second;
      } else if (stamp.time > started_ && stamp.time < fs::file_time_type::clock::now() &&
                 !is_own_folder(path)) {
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

  void watch_sources(const Pack& pack) {
    sources_.clear();
    for (const std::string& source : pack.sources()) sources_.insert(folder_ / path_of(source));
    watch(sources_);
  }

  /// The mistake may be in a file that no good pack has named yet.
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
    watch(paths);
  }

  /// A log that the compiler's messages go to must not set it off again.
  static bool is_made_by_designers(const fs::path& path) {
    static constexpr std::string_view endings[] = {".tmx", ".tmj",  ".tsx", ".tsj",   ".tx",
                                                   ".tj",  ".json", ".xml", ".decor", ".png",
                                                   ".jpg", ".jpeg", ".gif", ".bmp"};
    return is_folder(path) || std::ranges::count(endings, path.extension()) != 0;
  }

  void remove_output() {
    std::error_code ignored;
    fs::remove(path_of(output_), ignored);
  }

  fs::path folder_;
  std::vector<std::string> command_;
  std::string output_;
  std::set<fs::path> sources_;
  std::map<fs::path, Stamp> stamps_;
  detail::Process compiler_;
  bool compiling_ = false;
  Clock::time_point next_look_;
  fs::file_time_type started_ = fs::file_time_type::max();
};

Watcher::Watcher(const Embedded& pack) {
  std::error_code ignored;
  if (pack.command.empty() || !fs::exists(path_of(pack.file), ignored)) return;
  if (const Result<Pack> built = Pack::from_bytes(pack.bytes)) {
    state_ = std::make_unique<State>(pack, *built);
  }
}

Watcher::Watcher(Watcher&& other) noexcept = default;
Watcher& Watcher::operator=(Watcher&& other) noexcept = default;
Watcher::~Watcher() = default;

std::optional<Result<Pack>> Watcher::poll() {
  if (state_ == nullptr) return {};
  return state_->poll();
}

}  // namespace kiln::rooms
