#pragma once

#include <kiln/executor.hpp>
#include <kiln/result.hpp>

#include <atomic>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <type_traits>

namespace kiln {

/// A small function object, held by value. One job may be submitted any number of times.
class Job {
 public:
  static constexpr std::size_t max_size = 48;

  /// A job that does nothing.
  Job() : Job{[] {}} {}

  template <class Function>
    requires(!std::same_as<Function, Job> && std::invocable<const Function&>)
  Job(Function function)
      : call_{[](const void* bytes) { (*std::launder(static_cast<const Function*>(bytes)))(); }} {
    static_assert(std::is_trivially_copyable_v<Function> && sizeof(Function) <= max_size &&
                      alignof(Function) <= alignof(std::uint64_t),
                  "a job holds at most 48 bytes of plain values: capture by reference, or keep the "
                  "function object alive yourself and pass std::ref(it)");
    new (bytes_) Function(function);
  }

  void operator()() const { call_(bytes_); }

 private:
  void (*call_)(const void*);
  alignas(std::uint64_t) std::byte bytes_[max_size]{};
};

namespace detail {

class JobScheduler;
struct JobSlot;

/// Work that a thread can wait for: a token's jobs, or one call of `for_each`.
struct WorkGroup {
  std::atomic<std::uint32_t> unfinished{0};
  const WorkGroup* parent = nullptr;  // the group that cannot finish before this one
  WorkGroup* previous = nullptr;      // in the list of groups that have work to give
  WorkGroup* next = nullptr;
};

struct JobQueue : WorkGroup {
  JobSlot* oldest = nullptr;
  JobSlot* newest = nullptr;
};

}  // namespace detail

/// Tells when the jobs that were submitted with it have finished. It can be used again at any time.
class JobToken {
 public:
  JobToken() = default;
  JobToken(const JobToken&) = delete;
  JobToken& operator=(const JobToken&) = delete;

  /// Waits, so declare a token after everything that its jobs use.
  ~JobToken() { wait(); }

  /// Once this is true, all that the jobs wrote is visible to the caller.
  [[nodiscard]] bool done() const { return queue_.unfinished.load(std::memory_order_acquire) == 0; }

  /// Returns when `done()`. Meanwhile the caller runs this token's jobs, and no others.
  void wait() noexcept;

 private:
  friend class JobRunner;

  detail::JobQueue queue_;
  std::atomic<detail::JobScheduler*> scheduler_{nullptr};
};

/// A fixed set of threads that allocates nothing after it is constructed and sleeps when idle.
/// Any thread may call it, and so may jobs. An exception that leaves a job ends the program.
class JobRunner final : public Executor {
 public:
  static constexpr std::uint32_t max_threads = 256;
  static constexpr std::uint32_t default_slots = 1024;

  /// One thread for each of the processor's.
  JobRunner();

  /// `threads` counts the caller's, and is kept between 1 and `max_threads`.
  /// `slots` is how many submitted jobs can be waiting to start.
  explicit JobRunner(std::uint32_t threads, std::uint32_t slots = default_slots);

  JobRunner(const JobRunner&) = delete;
  JobRunner& operator=(const JobRunner&) = delete;

  /// Finishes every job that was submitted.
  ~JobRunner() override;

  /// Queues a copy of the job, or fails if every slot is taken. With one thread, runs it at once.
  Result<void> submit(const Job& job, JobToken& token) noexcept;

  [[nodiscard]] std::uint32_t threads() const override;

  /// Takes no slots and cannot fail: whatever no other thread is free to do, the caller does.
  void for_each(std::uint32_t count, FunctionRef<void(std::uint32_t)> work) noexcept override;

 private:
  std::unique_ptr<detail::JobScheduler> scheduler_;
};

}  // namespace kiln
