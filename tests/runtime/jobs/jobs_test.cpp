#include <kiln/jobs.hpp>
#include <kiln/testing/catch.hpp>

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <string>
#include <thread>
#include <vector>

#ifdef __linux__
#include <unistd.h>

#include <fstream>
#endif

namespace {

void await(const std::atomic<bool>& flag) {
  while (!flag) std::this_thread::yield();
}

/// Lets nobody pass until `expected` threads have come, so it hangs unless they run side by side.
class Meeting {
 public:
  explicit Meeting(std::uint32_t expected) : missing_{expected} {}

  void attend() {
    --missing_;
    while (missing_ != 0) std::this_thread::yield();
  }

 private:
  std::atomic<std::uint32_t> missing_;
};

/// Occupies one worker for as long as it lives.
class BusyWorker {
 public:
  explicit BusyWorker(kiln::JobRunner& jobs) {
    const auto hold = [this] {
      started_ = true;
      await(released_);
    };
    jobs.submit(hold, token_).value();
    await(started_);
  }
  ~BusyWorker() { released_ = true; }

 private:
  std::atomic<bool> started_ = false;
  std::atomic<bool> released_ = false;
  kiln::JobToken token_;
};

}  // namespace

TEST_CASE("the thread count includes the caller and stays within its limits") {
  CHECK(kiln::JobRunner{2}.threads() == 2);
  CHECK(kiln::JobRunner{0}.threads() == 1);
  CHECK(kiln::JobRunner{100'000}.threads() == kiln::JobRunner::max_threads);
  CHECK(kiln::JobRunner{}.threads() >= 1);
}

TEST_CASE("for_each calls each index once and the first on the caller") {
  kiln::JobRunner jobs{GENERATE(1U, 2U, 5U)};
  for (const std::uint32_t count : {0U, 1U, 2U, 3U, 1000U}) {
    std::vector<int> calls(count);
    std::thread::id first = count == 0 ? std::this_thread::get_id() : std::thread::id{};
    jobs.for_each(count, [&](std::uint32_t index) {
      ++calls.at(index);
      if (index == 0) first = std::this_thread::get_id();
    });
    CHECK(calls == std::vector<int>(count, 1));
    CHECK(first == std::this_thread::get_id());
  }
}

TEST_CASE("for_each uses all the threads at once") {
  kiln::JobRunner jobs{4};
  Meeting meeting{4};
  std::array<std::thread::id, 4> ids;
  jobs.for_each(4, [&](std::uint32_t index) {
    ids.at(index) = std::this_thread::get_id();
    meeting.attend();
  });
  std::ranges::sort(ids);
  CHECK(std::ranges::adjacent_find(ids) == ids.end());
}

TEST_CASE("for_each nests deeper than there are threads") {
  kiln::JobRunner jobs{2, 0};
  std::atomic<int> leaves = 0;
  std::function<void(int)> branch = [&](int depth) {
    if (depth == 0) {
      ++leaves;
    } else {
      jobs.for_each(3, [&](std::uint32_t) { branch(depth - 1); });
    }
  };
  branch(6);
  CHECK(leaves == 729);
}

TEST_CASE("a caller that has finished its share helps with nested work") {
  kiln::JobRunner jobs{2};
  Meeting outer{2};
  Meeting inner{2};
  std::thread::id helper;
  jobs.for_each(2, [&](std::uint32_t index) {
    outer.attend();
    if (index == 0) return;
    jobs.for_each(2, [&](std::uint32_t nested) {
      if (nested == 1) helper = std::this_thread::get_id();
      inner.attend();
    });
  });
  CHECK(helper == std::this_thread::get_id());
}

TEST_CASE("a job and a token can be used again and again") {
  kiln::JobRunner jobs{GENERATE(1U, 3U), 1};
  int runs = 0;
  const kiln::Job job{[&runs] { ++runs; }};
  kiln::JobToken token;
  CHECK(token.done());
  for (int round = 1; round <= 200; ++round) {
    REQUIRE(jobs.submit(job, token));
    token.wait();
    REQUIRE(token.done());
    REQUIRE(runs == round);
  }
}

TEST_CASE("a job keeps its own copy of what it captured") {
  kiln::JobRunner jobs{2};
  const BusyWorker busy{jobs};
  std::vector<int> order;
  kiln::JobToken token;
  for (int number = 0; number < 4; ++number) {
    REQUIRE(jobs.submit([&order, number] { order.push_back(number); }, token));
  }
  auto large = [&order, text = std::string(100, 'x')] { order.push_back(text.front()); };
  REQUIRE(jobs.submit(std::ref(large), token));
  CHECK_FALSE(token.done());
  token.wait();
  CHECK(order == std::vector<int>{0, 1, 2, 3, 'x'});
}

TEST_CASE("a job finishes without anyone waiting for it") {
  kiln::JobRunner jobs{GENERATE(1U, 2U)};
  int answer = 0;
  kiln::JobToken token;
  REQUIRE(jobs.submit([&answer] { answer = 42; }, token));
  while (!token.done()) std::this_thread::yield();
  CHECK(answer == 42);
}

TEST_CASE("a full queue refuses a job but not for_each") {
  kiln::JobRunner jobs{2, 3};
  const BusyWorker busy{jobs};
  int runs = 0;
  const kiln::Job job{[&runs] { ++runs; }};
  kiln::JobToken token;
  for (int slot = 0; slot < 3; ++slot) REQUIRE(jobs.submit(job, token));

  kiln::JobToken unused;
  const kiln::Result<void> refused = jobs.submit(job, unused);
  REQUIRE_FALSE(refused);
  CHECK(refused.error().message() == "the job queue is full (3)");
  CHECK(unused.done());

  std::uint32_t sum = 0;
  jobs.for_each(5, [&](std::uint32_t index) { sum += index; });
  CHECK(sum == 10);

  token.wait();
  CHECK(runs == 3);
  CHECK(jobs.submit(job, token));
}

TEST_CASE("waiting for one token never starts the jobs of another") {
  kiln::JobRunner jobs{2};
  std::atomic<bool> slow_started = false;
  kiln::JobToken slow;
  kiln::JobToken quick;
  const BusyWorker busy{jobs};
  REQUIRE(jobs.submit([&] { slow_started = true; }, slow));
  REQUIRE(jobs.submit(kiln::Job{}, quick));
  quick.wait();
  jobs.for_each(4, [](std::uint32_t) {});
  CHECK_FALSE(slow_started);
}

TEST_CASE("a token serves one runner at a time") {
  kiln::JobRunner first{2};
  kiln::JobRunner second{2};
  const BusyWorker busy{first};
  kiln::JobToken token;
  REQUIRE(first.submit(kiln::Job{}, token));
  const kiln::Result<void> refused = second.submit(kiln::Job{}, token);
  REQUIRE_FALSE(refused);
  CHECK(refused.error().message() == "the token has unfinished jobs on another JobRunner");
  token.wait();
  CHECK(second.submit(kiln::Job{}, token));
}

TEST_CASE("the end of a token waits for its jobs") {
  kiln::JobRunner jobs{2};
  const BusyWorker busy{jobs};
  bool ran = false;
  {
    kiln::JobToken token;
    REQUIRE(jobs.submit([&ran] { ran = true; }, token));
  }
  CHECK(ran);
}

TEST_CASE("the end of a runner finishes its jobs and those that they submit") {
  std::atomic<int> runs = 0;
  kiln::JobToken token;
  {
    kiln::JobRunner jobs{3};
    const auto parent = [&] { jobs.submit([&runs] { ++runs; }, token).value(); };
    for (int i = 0; i < 100; ++i) REQUIRE(jobs.submit(parent, token));
  }
  CHECK(token.done());
  CHECK(runs == 100);
}

#ifdef __linux__
namespace {

std::string status_file(pid_t thread) {
  return "/proc/self/task/" + std::to_string(thread) + "/stat";
}

void await_sleep(pid_t thread) {
  // A thread that spins or yields is always in state R.
  for (std::string state; state != "S"; std::this_thread::sleep_for(std::chrono::milliseconds{1})) {
    std::ifstream stat{status_file(thread)};
    std::getline(stat, state, ')');
    stat >> state;
  }
}

}  // namespace

TEST_CASE("idle and waiting threads sleep and are woken") {
  if (!std::ifstream{status_file(gettid())}) {
    WARN("not tested, because /proc does not show this system's threads");
    return;
  }
  kiln::JobRunner jobs{2};
  const pid_t caller = gettid();
  pid_t worker = 0;
  for (int round = 0; round < 5; ++round) {
    Meeting meeting{2};
    jobs.for_each(2, [&](std::uint32_t index) {
      meeting.attend();
      if (index == 0) return;
      worker = gettid();
      await_sleep(caller);
    });
    REQUIRE(worker != caller);
    await_sleep(worker);
    {
      const BusyWorker woken_by_a_job{jobs};
    }
    await_sleep(worker);
  }
}
#endif
