#include "last_words.hpp"

#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <utility>

#ifdef __ELF__
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" [[gnu::weak]] void __sanitizer_set_death_callback(void (*callback)());
#endif

namespace kiln::testing::detail {
namespace {

const char* last_line = nullptr;

void say_last_line() {
  if (const char* line = std::exchange(last_line, nullptr)) std::fputs(line, stderr);
}

/// The test framework's handler is not called, since its summary would come last.
void die_of(int signal) {
  say_last_line();
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

#ifdef _WIN32
constexpr std::array fatal_signals = {SIGABRT, SIGSEGV, SIGFPE, SIGILL};
using Handling = void (*)(int);

Handling our_handling() { return die_of; }
Handling handle(int signal, Handling handling) { return std::signal(signal, handling); }
#else
constexpr std::array fatal_signals = {SIGABRT, SIGSEGV, SIGFPE, SIGILL, SIGBUS, SIGTRAP};
using Handling = struct sigaction;

Handling our_handling() {
  Handling handling{};
  handling.sa_handler = die_of;
  handling.sa_flags = SA_ONSTACK;  // the test framework's, for a stack that has overflowed
  return handling;
}

Handling handle(int signal, const Handling& handling) {
  Handling earlier{};
  sigaction(signal, &handling, &earlier);
  return earlier;
}
#endif

std::array<Handling, fatal_signals.size()> earlier_handlings;

bool listen_for_other_deaths() {
#ifdef __ELF__
  if (__sanitizer_set_death_callback != nullptr) __sanitizer_set_death_callback(say_last_line);
#endif
  return std::atexit([] {
           std::fflush(stdout);
           say_last_line();
         }) == 0;
}

}  // namespace

LastWords::LastWords(std::string line) : line_{std::move(line)} {
  [[maybe_unused]] static const bool listening = listen_for_other_deaths();
  line_ += '\n';
  last_line = line_.c_str();
  for (std::size_t index = 0; index < fatal_signals.size(); ++index) {
    earlier_handlings[index] = handle(fatal_signals[index], our_handling());
  }
}

LastWords::~LastWords() {
  last_line = nullptr;
  for (std::size_t index = 0; index < fatal_signals.size(); ++index) {
    handle(fatal_signals[index], earlier_handlings[index]);
  }
}

}  // namespace kiln::testing::detail
