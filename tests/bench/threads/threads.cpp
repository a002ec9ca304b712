// Parallel schedules and the job runner, in wall time, as "workload/size/contender".
#include <benchmark/benchmark.h>
#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_group.h>
#include <work/world.hpp>

#include <kiln/jobs.hpp>

#include <atomic>
#include <string>

namespace {

constexpr std::uint32_t entities = 10'000;

/// Long enough, and serial enough, that memory plays no part.
float grind(float value) {
  for (int round = 0; round < 100; ++round) value = value * 0.5f + 1 / (value + 2);
  return value;
}

/// All that an engine writes to run Kiln on its own threads.
class TbbExecutor final : public kiln::Executor {
 public:
  [[nodiscard]] std::uint32_t threads() const override {
    return static_cast<std::uint32_t>(arena_.max_concurrency());
  }

  void for_each(std::uint32_t count, kiln::FunctionRef<void(std::uint32_t)> work) override {
    if (count == 0) return;
    arena_.execute([&] {
      tbb::task_group group;
      for (std::uint32_t i = 1; i < count; ++i) group.run([work, i] { work(i); });
      work(0);
      group.wait();
    });
  }

 private:
  tbb::task_arena arena_{2};
};

struct NoThreads {};

struct TwoThreads {
  kiln::JobRunner executor{2};
};

struct TwoTbbThreads {
  TbbExecutor executor;
};

template <class Schedule, class Threads>
void run_schedule(benchmark::State& state) {
  work::World world{{.entities = entities}};
  for (std::uint32_t i = 0; i < entities; ++i) {
    world.create(work::prefab::Pair{static_cast<float>(i % 100)}).value();
  }
  [[maybe_unused]] Threads threads;
  for ([[maybe_unused]] auto round : state) {
    if constexpr (std::is_empty_v<Threads>) {
      world.run<Schedule>();
    } else {
      world.run<Schedule>(threads.executor);
    }
  }
  state.SetLabel(std::to_string(world.hash()));
}

template <int jobs>
void dispatch_with_kiln(benchmark::State& state) {
  kiln::JobRunner runner{2};
  kiln::JobToken token;
  std::atomic<std::uint64_t> done = 0;
  for ([[maybe_unused]] auto round : state) {
    for (int i = 0; i < jobs; ++i) runner.submit([&done] { ++done; }, token).value();
    token.wait();
  }
  state.SetLabel(std::to_string(done));
}

template <int jobs>
void dispatch_with_tbb(benchmark::State& state) {
  std::atomic<std::uint64_t> done = 0;
  tbb::task_arena{2}.execute([&] {
    tbb::task_group group;
    for ([[maybe_unused]] auto round : state) {
      for (int i = 0; i < jobs; ++i) group.run([&done] { ++done; });
      group.wait();
    }
  });
  state.SetLabel(std::to_string(done));
}

void enlist(const std::string& name, void (*function)(benchmark::State&), int rounds) {
  benchmark::RegisterBenchmark(name.c_str(), function)->UseRealTime()->Iterations(rounds);
}

template <class Schedule>
void enlist_schedule(const std::string& name, int rounds) {
  enlist(name + "/1/one", run_schedule<Schedule, NoThreads>, rounds);
  enlist(name + "/1/kiln", run_schedule<Schedule, TwoThreads>, rounds);
  enlist(name + "/1/tbb", run_schedule<Schedule, TwoTbbThreads>, rounds);
}

const bool enlisted = [] {
  enlist_schedule<work::schedule::Independent>("two independent systems", 30);
  enlist_schedule<work::schedule::Split>("one split query", 60);
  enlist_schedule<work::schedule::Chain>("nothing to overlap", 5'000);
  enlist("dispatch and await one job/1/kiln", dispatch_with_kiln<1>, 200'000);
  enlist("dispatch and await one job/1/tbb", dispatch_with_tbb<1>, 200'000);
  enlist("dispatch and await 64 jobs/1/kiln", dispatch_with_kiln<64>, 5'000);
  enlist("dispatch and await 64 jobs/1/tbb", dispatch_with_tbb<64>, 5'000);
  return true;
}();

}  // namespace

void work::system::GrindLeft::run() {
  each([](Left& left) { left.value = grind(left.value); });
}

void work::system::GrindRight::run() {
  each([](Right& right) { right.value = grind(right.value); });
}

void work::system::GrindSplit::run() {
  each_parallel([](Left& left) { left.value = grind(left.value); });
}

void work::system::NudgeLeft::run() {
  each([](Left& left, const Right& right) { left.value = right.value + 1; });
}

void work::system::NudgeRight::run() {
  each([](const Left& left, Right& right) { right.value = left.value - 1; });
}
