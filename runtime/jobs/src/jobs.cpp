#include <kiln/jobs.hpp>

#include <algorithm>
#include <thread>

#include "scheduler.hpp"

namespace kiln {
namespace {

// A web page has no threads unless it was built with them, and asking for one would abort it.
#if defined(__EMSCRIPTEN__) && !defined(__EMSCRIPTEN_PTHREADS__)
constexpr std::uint32_t most_threads = 1;
#else
constexpr std::uint32_t most_threads = JobRunner::max_threads;
#endif

}  // namespace

void JobToken::wait() noexcept {
  if (!done()) scheduler_.load(std::memory_order_acquire)->wait(queue_);
}

JobRunner::JobRunner() : JobRunner{std::thread::hardware_concurrency()} {}

JobRunner::JobRunner(std::uint32_t threads, std::uint32_t slots)
    : scheduler_{std::make_unique<detail::JobScheduler>(slots)} {
  scheduler_->start(std::clamp(threads, std::uint32_t{1}, most_threads) - 1);
}

// The last jobs may still use this runner, so they finish while it is whole.
JobRunner::~JobRunner() { scheduler_->stop(); }

Result<void> JobRunner::submit(const Job& job, JobToken& token) noexcept {
  const bool busy = !token.done();  // First: a token gets its scheduler before it gets a job.
  if (token.scheduler_.load(std::memory_order_acquire) != scheduler_.get()) {
    if (busy) return Error{"the token has unfinished jobs on another JobRunner"};
    token.scheduler_.store(scheduler_.get(), std::memory_order_release);
  }
  if (scheduler_->workers() == 0) {
    job();
  } else if (!scheduler_->submit(job, token.queue_)) {
    return Error{"the job queue is full (", scheduler_->slots(), ")"};
  }
  return {};
}

std::uint32_t JobRunner::threads() const { return scheduler_->workers() + 1; }

void JobRunner::for_each(std::uint32_t count, FunctionRef<void(std::uint32_t)> work) noexcept {
  if (count > 1 && scheduler_->workers() > 0) {
    scheduler_->for_each(count, work);
  } else {
    for (std::uint32_t index = 0; index < count; ++index) work(index);
  }
}

}  // namespace kiln
