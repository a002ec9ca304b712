#include "scheduler.hpp"

#include <mutex>
#include <utility>

namespace kiln::detail {

struct Batch : WorkGroup {
  Batch(std::uint32_t size, FunctionRef<void(std::uint32_t)> function)
      : count{size}, work{function} {}

  void run_unclaimed() {
    for (std::uint64_t index = claim(); index < count; index = claim()) {
      work(static_cast<std::uint32_t>(index));
    }
  }

  std::uint64_t claim() { return claimed.fetch_add(1, std::memory_order_relaxed); }

  std::uint32_t count;
  FunctionRef<void(std::uint32_t)> work;
  std::atomic<std::uint64_t> claimed{1};  // Index 0 is the caller's. Wide, since claims overshoot.
};

namespace {

// An idle worker looks seldom, which leaves a job that is awaited at once to its submitter.
constexpr int idle_pauses = 32;
constexpr int blocked_pauses = 2;

thread_local const WorkGroup* running_group = nullptr;

/// Calls `work` as part of `group`, which becomes the parent of any batch that it opens.
template <class Work>
void run_as_part_of(const WorkGroup& group, Work&& work) {
  const WorkGroup* outer = std::exchange(running_group, &group);
  work();
  running_group = outer;
}

bool descends_from(const WorkGroup* group, const WorkGroup* ancestor) {
  while (group != nullptr && group != ancestor) group = group->parent;
  return group == ancestor;
}

}  // namespace

void GroupList::append(WorkGroup& group) {
  group.previous = last_;
  (last_ != nullptr ? last_->next : first_) = &group;
  last_ = &group;
}

void GroupList::remove(WorkGroup& group) {
  if (group.previous == nullptr && first_ != &group) return;
  (group.previous != nullptr ? group.previous->next : first_) = group.next;
  (group.next != nullptr ? group.next->previous : last_) = group.previous;
  group.previous = group.next = nullptr;
}

JobScheduler::JobScheduler(std::uint32_t slots) : slots_(slots) {
  for (JobSlot& slot : slots_) slot.next = std::exchange(free_slots_, &slot);
}

void JobScheduler::start(std::uint32_t workers) {
  worker_count_ = workers;
  workers_.reserve(workers);
  while (workers_.size() < workers) workers_.emplace_back([this] { work_until_stopped(); });
}

void JobScheduler::stop() {
  stopping_ = true;
  idle_.wake();
  for (std::thread& worker : workers_) worker.join();
  workers_.clear();
}

bool JobScheduler::submit(const Job& job, JobQueue& queue) {
  {
    const Lock lock{lock_};
    if (free_slots_ == nullptr) return false;
    JobSlot* slot = std::exchange(free_slots_, free_slots_->next);
    *slot = {.job = job};
    if (queue.oldest == nullptr) {
      queue.oldest = slot;
      queues_.append(queue);
    } else {
      queue.newest->next = slot;
    }
    queue.newest = slot;
    queue.unfinished.fetch_add(1);
    announce_work();
  }
  idle_.wake(1);
  blocked_.wake();
  return true;
}

void JobScheduler::for_each(std::uint32_t count, FunctionRef<void(std::uint32_t)> work) {
  Batch batch{count, work};
  batch.parent = running_group;
  {
    const Lock lock{lock_};
    batches_.append(batch);
    announce_work();
  }
  idle_.wake(count - 1);
  blocked_.wake();

  run_as_part_of(batch, [&] {
    work(0);
    batch.run_unclaimed();
  });
  {
    const Lock lock{lock_};
    batches_.remove(batch);
    update_has_work();
  }
  help_until_finished(batch, nullptr);
}

void JobScheduler::work_until_stopped() {
  while (true) {
    const bool last_look = stopping_;
    Lock lock{lock_};
    if (Batch* batch = find_batch(nullptr)) {  // Batches first: their callers are waiting.
      help_batch(lock, *batch);
    } else if (WorkGroup* queue = queues_.first()) {
      run_oldest_job(lock, static_cast<JobQueue&>(*queue));
    } else if (last_look) {
      return;
    } else {
      lock.unlock();
      idle_.wait_until(idle_pauses, [this] { return (news_ & has_work_bit) != 0 || stopping_; });
    }
  }
}

void JobScheduler::help_until_finished(WorkGroup& group, JobQueue* own_jobs) {
  while (group.unfinished != 0) {
    Lock lock{lock_};
    if (own_jobs != nullptr && own_jobs->oldest != nullptr) {
      run_oldest_job(lock, *own_jobs);
    } else if (Batch* batch = find_batch(&group)) {
      help_batch(lock, *batch);
    } else {
      const std::uint64_t seen = news_ | has_work_bit;
      lock.unlock();
      blocked_.wait_until(blocked_pauses,
                          [&] { return group.unfinished == 0 || (news_ | has_work_bit) != seen; });
    }
  }
}

void JobScheduler::run_oldest_job(Lock& lock, JobQueue& queue) {
  JobSlot* slot = std::exchange(queue.oldest, queue.oldest->next);
  const Job job = slot->job;
  slot->next = std::exchange(free_slots_, slot);
  // Tokens take turns, so that one that is fed without end starves no other.
  queues_.remove(queue);
  if (queue.oldest != nullptr) queues_.append(queue);
  update_has_work();
  lock.unlock();

  run_as_part_of(queue, job);
  finish_one(queue);
}

void JobScheduler::help_batch(Lock& lock, Batch& batch) {
  batch.unfinished.fetch_add(1, std::memory_order_relaxed);
  lock.unlock();

  run_as_part_of(batch, [&] { batch.run_unclaimed(); });
  finish_one(batch);
}

/// The oldest batch with unclaimed work that `ancestor` waits for; with null, any.
Batch* JobScheduler::find_batch(const WorkGroup* ancestor) {
  for (WorkGroup* group = batches_.first(); group != nullptr;) {
    auto& batch = static_cast<Batch&>(*std::exchange(group, group->next));
    if (batch.claimed.load(std::memory_order_relaxed) >= batch.count) {
      batches_.remove(batch);
      update_has_work();
    } else if (descends_from(&batch, ancestor)) {
      return &batch;
    }
  }
  return nullptr;
}

void JobScheduler::announce_work() {
  news_ = (news_.load(std::memory_order_relaxed) | has_work_bit) + 2;
}

void JobScheduler::update_has_work() {
  if (batches_.first() != nullptr || queues_.first() != nullptr) return;
  news_.store(news_.load(std::memory_order_relaxed) & ~has_work_bit, std::memory_order_release);
}

void JobScheduler::finish_one(WorkGroup& group) {
  // The group's owner may destroy it as soon as the count is zero.
  if (group.unfinished.fetch_sub(1) == 1) blocked_.wake();
}

}  // namespace kiln::detail
