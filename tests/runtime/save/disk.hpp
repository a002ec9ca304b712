#pragma once

#include <filesystem>
#include <random>

#include "checks.hpp"

namespace scene {

namespace fs = std::filesystem;

/// A folder with the save of a small world in it, and a world that takes several writes.
struct Disk {
  Disk() {
    fs::create_directory(folder);
    while (large.create(release::prefab::Rock{.x = static_cast<float>(large.size())})) {
    }
    REQUIRE(outcome(kiln::save(small, path)) == "ok");
  }
  Disk(const Disk&) = delete;
  Disk& operator=(const Disk&) = delete;
  ~Disk() { fs::remove_all(folder); }

  std::uint64_t hash_on_disk() {
    REQUIRE(outcome(kiln::load(reader, path)) == "ok");
    return reader.hash();
  }

  std::ptrdiff_t files() const { return std::distance(fs::directory_iterator{folder}, {}); }

  fs::path folder = fs::temp_directory_path() / u8"kiln é " +=
      std::to_string(std::random_device{}());
  fs::path path = folder / "slot 1.sav";
  release::World small;
  Cast cast{small};
  release::World large{{.entities = 6000}};
  release::World reader{{.entities = 6000}};
};

}  // namespace scene
