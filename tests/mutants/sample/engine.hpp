// Stands in for the libraries whose handles a game holds.
#pragma once

namespace engine {

class Handles {
 public:
  /// Never the same twice, and never zero.
  int open() {
    ++open_;
    return ++last_;
  }

  void close(int /*handle*/) { --open_; }
  [[nodiscard]] int count() const { return open_; }

 private:
  int open_ = 0;
  int last_ = 0;
};

inline Handles bodies;
inline Handles channels;

}  // namespace engine
