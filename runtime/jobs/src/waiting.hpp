#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <thread>

#if defined(_MSC_VER) && (defined(_M_X64) || defined(_M_IX86))
#include <immintrin.h>
#endif

namespace kiln::detail {

/// Tells the processor that this is a loop that waits for another thread.
inline void relax(int times) {
  for (int i = 0; i < times; ++i) {
#if defined(__x86_64__) || defined(__i386__)
    __builtin_ia32_pause();
#elif defined(__aarch64__)
    __asm__ __volatile__("isb");
#elif defined(_MSC_VER) && (defined(_M_X64) || defined(_M_IX86))
    _mm_pause();
#endif
  }
}

/// For sections of a few instructions, where a contended mutex would cost a system call.
class SpinLock {
 public:
  void lock() {
    int pauses = 4;
    while (held_.exchange(true, std::memory_order_acquire)) {
      if (pauses <= 64) {
        relax(pauses);
        pauses *= 2;
      } else {
        std::this_thread::yield();  // The holder has probably lost its processor.
      }
    }
  }

  void unlock() { held_.store(false, std::memory_order_release); }

 private:
  std::atomic<bool> held_{false};
};

/// Where threads wait for a condition: spinning briefly, then asleep.
/// No wake-up is lost if the condition is written and read with sequentially consistent atomics.
class WaitingRoom {
 public:
  /// Looks every `pauses` pauses at first. Each look takes a cache line from the thread that
  /// writes.
  template <class Condition>
  void wait_until(int pauses, Condition ready) {
    for (int spent = 0; spent < spin_pauses; spent += pauses) {
      relax(pauses);
      if (ready()) return;
    }
    const auto bedtime = std::chrono::steady_clock::now() + yield_time;
    while (std::chrono::steady_clock::now() < bedtime) {
      std::this_thread::yield();
      if (ready()) return;
    }
    std::unique_lock lock{mutex_};
    sleepers_.fetch_add(1);
    wake_.wait(lock, ready);
    sleepers_.fetch_sub(1);
  }

  /// Call after making the condition true. It costs one load while nobody sleeps.
  void wake(std::uint32_t most = UINT32_MAX) {
    const std::uint32_t sleepers = sleepers_.load();
    if (sleepers == 0) return;
    // A counted sleeper holds the mutex until it can hear a notification.
    mutex_.lock();
    mutex_.unlock();
    if (most >= sleepers) {
      wake_.notify_all();
    } else {
      for (std::uint32_t i = 0; i < most; ++i) wake_.notify_one();
    }
  }

 private:
  static constexpr int spin_pauses = 512;
  static constexpr std::chrono::microseconds yield_time{100};

  std::atomic<std::uint32_t> sleepers_{0};
  std::mutex mutex_;
  std::condition_variable wake_;
};

}  // namespace kiln::detail
