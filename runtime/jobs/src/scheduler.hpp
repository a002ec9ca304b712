#pragma once

#include <kiln/jobs.hpp>

#include <atomic>
#include <cstdint>
#include <thread>
#include <vector>

#include "waiting.hpp"

namespace kiln::detail {

struct JobSlot {
  Job job;
  JobSlot* next = nullptr;  // in its token's queue, or among the free slots
};

/// One call of `for_each`, on its caller's stack. `unfinished` counts the threads that help.
struct Batch;

/// An intrusive list of the groups that have work to give, oldest first.
class GroupList {
 public:
  [[nodiscard]] WorkGroup* first() const { return first_; }
  void append(WorkGroup& group);
  void remove(WorkGroup& group);  // does nothing if it is not in the list

 private:
  WorkGroup* first_ = nullptr;
  WorkGroup* last_ = nullptr;
};

/// The inside of a JobRunner.
///
/// A thread that waits for a group runs only work that the group itself is waiting for. So nothing
/// on a thread's stack is held up by unrelated work above it, and waits cannot deadlock unless the
/// work really depends on itself.
class JobScheduler {
 public:
  explicit JobScheduler(std::uint32_t slots);
  JobScheduler(const JobScheduler&) = delete;
  JobScheduler& operator=(const JobScheduler&) = delete;
  ~JobScheduler() { stop(); }

  void start(std::uint32_t workers);
  void stop();

  [[nodiscard]] std::uint32_t workers() const { return worker_count_; }
  [[nodiscard]] std::size_t slots() const { return slots_.size(); }

  /// False if every slot is taken.
  bool submit(const Job& job, JobQueue& queue);
  void wait(JobQueue& queue) { help_until_finished(queue, &queue); }
  void for_each(std::uint32_t count, FunctionRef<void(std::uint32_t)> work);

 private:
  using Lock = std::unique_lock<SpinLock>;

  void work_until_stopped();
  void help_until_finished(WorkGroup& group, JobQueue* own_jobs);

  // These release the lock while they work.
  void run_oldest_job(Lock& lock, JobQueue& queue);
  void help_batch(Lock& lock, Batch& batch);

  // These need the lock.
  Batch* find_batch(const WorkGroup* ancestor);
  void announce_work();
  void update_has_work();

  void finish_one(WorkGroup& group);

  static constexpr std::size_t cache_line = 64;
  static constexpr std::uint64_t has_work_bit = 1;

  alignas(cache_line) SpinLock lock_;
  GroupList batches_;
  GroupList queues_;
  JobSlot* free_slots_ = nullptr;
  // `has_work_bit`, under a count of the times that work has arrived. Written under the lock.
  std::atomic<std::uint64_t> news_{0};

  alignas(cache_line) std::atomic<bool> stopping_{false};
  std::uint32_t worker_count_ = 0;
  WaitingRoom idle_;     // workers with nothing to do
  WaitingRoom blocked_;  // threads that wait for a group
  std::vector<JobSlot> slots_;
  std::vector<std::thread> workers_;
};

}  // namespace kiln::detail
