// What the sweeps see outside the world, and the tests that every schema gets.
#include <kiln/save.hpp>
#include <kiln/testing/catch.hpp>
#include <kiln/testing/detail/generated.hpp>
#include <kiln/testing/leaks.hpp>
#include <kiln/testing/sweep.hpp>

#include <cstdio>
#include <cstdlib>
#include <memory>
#include <vector>

#include "stage.hpp"

using namespace stage;

KILN_GAUGE("audio channels", Backstage::current->channels);
KILN_GAUGE("echoes", Backstage::current->echoes);

namespace {

kiln::testing::Report generated(std::string_view title) {
  namespace detail = kiln::testing::detail;
  const detail::Saves saves{kiln::detail::save::to_vector, kiln::detail::save::from_bytes};
  for (const detail::Case& each : generated_cases(detail::worlds_of<World>(), saves)) {
    if (each.title.starts_with("stage: " + std::string{title})) return each.run();
  }
  return {.findings = {"there is no such test"}};
}

/// Empty text removes the variable.
void set_mix_seed(const char* seed) {
#ifdef _WIN32
  _putenv_s("KILN_MIX_SEED", seed);
#else
  // NOLINTNEXTLINE(concurrency-mt-unsafe)
  *seed != '\0' ? setenv("KILN_MIX_SEED", seed, 1) : unsetenv("KILN_MIX_SEED");
#endif
}

}  // namespace

TEST_CASE("sound hooks pass every generated test") {
  const Backstage back;
  CHECK(generated(GENERATE("an empty entity", "Singer is made", "Singer survives", "Voice is added",
                           "Echo is added", "Terrain is added", "a random mix")));
}

TEST_CASE(
    "an on_removed that forgets is found, with the prefab, the step, the gauge and how much") {
  Backstage back;
  back.forgets_to_close = true;
  const auto report = generated("Singer is made");
  CHECK(first_of(report) ==
        "Singer, in an empty world: step 5 of 6 (on_added of Voice) failing once leaked: "
        "+1 audio channels");
  CHECK(has_finding(report, "(on_added of Voice) throwing leaked: +1 audio channels"));
  CHECK(has_finding(report, "a good creation and then destroying it leaked: +2 audio channels"));
  CHECK(has_finding(report, "an abandoned transaction leaked: +2 audio channels"));
  CHECK(has_finding(generated("Singer survives"), "saving and loading leaked: +4 audio channels"));
}

TEST_CASE("a component that is in no prefab has its hooks tested too") {
  Backstage back;
  back.forgets_to_close = true;
  CHECK(first_of(generated("Echo is added")) ==
        "adding Echo, in an empty world: a good creation and then the end of the world leaked: "
        "+1 echoes");
}

TEST_CASE("a hook may refuse a copy or a default value, but must not leak as it does") {
  Backstage back;
  back.most_channels = 2;
  back.refuses_echoes = true;
  CHECK(generated("Singer is cloned"));
  CHECK(generated("Echo is added"));

  back.forgets_to_close = true;
  CHECK(first_of(generated("Echo is added")) ==
        "adding Echo, in an empty world: being refused leaked: +1 echoes");
}

TEST_CASE("a step of the user's own is failed in a sweep, and only there") {
  Backstage back;
  back.leaks_when_decoding_fails = true;
  CHECK(first_of(generated("Voice is added")) ==
        "adding Voice, in an empty world: step 2 of 2 (decoding the song) failing once leaked: "
        "+1 audio channels");
  CHECK_FALSE(kiln::fails_here(World{}, "anything"));
}

TEST_CASE("a failing random mix gives the command that repeats it") {
  Backstage back;
  back.leaks_when_decoding_fails = true;
  set_mix_seed("12");
  const auto report = generated("a random mix");
  const auto again = generated("a random mix");
  set_mix_seed("");
  CHECK(first_of(report) == "the random mix of seed 12 leaked: +1 audio channels");
  CHECK(has_finding(report, "KILN_MIX_SEED=12 ctest -R 'a random mix'"));
  CHECK(again.findings == report.findings);
}

TEST_CASE("a heap block or a file that each creation leaks is found, and a cache is not") {
  Backstage back;
  std::vector<std::unique_ptr<int>> blocks;
  std::vector<std::FILE*> files;
  blocks.reserve(1000);
  files.reserve(1000);
  const auto sweep_singer = [] {
    const auto make = [](World& world) { return world.create(prefab::Singer{}); };
    return kiln::testing::sweep<World>("singer", make, [](World& /*world*/) {}, 2);
  };

  SECTION("a cache") {
    // It fills in the middle of the first trial, and not in the rehearsal.
    back.on_voice = [&, calls = 0]() mutable {
      ++calls;
      if (calls == 6) blocks.push_back(std::make_unique<int>());
    };
    CHECK(sweep_singer());
    CHECK(blocks.size() == 1);
  }
  SECTION("a block") {
    back.on_voice = [&] { blocks.push_back(std::make_unique<int>()); };
    CHECK(has_finding(sweep_singer(), "destroying it leaked: +2 heap blocks"));
  }
  SECTION("a file") {
#ifdef _WIN32
    if (kiln::testing::detail::open_files() == 0) return;  // Wine counts no handles.
#endif
    back.on_voice = [&] { files.push_back(std::tmpfile()); };
    CHECK(has_finding(sweep_singer(), "+2 open files"));
    for (std::FILE* file : files) std::fclose(file);
  }
}

TEST_CASE("a pool of large items is given only the room that the creator needs") {
  const Backstage back;
  const int wanted = GENERATE(0, 5);
  std::uint32_t most = 0;
  const auto make_land = [&](World& world) {
    most = std::max(most, world.usage()[2].capacity);
    kiln::Transaction tx{world};
    tx.create(prefab::Bat{});
    for (int made = 0; made < wanted; ++made) tx.add<Terrain>(tx.create());
    return tx.commit();
  };
  CHECK(kiln::testing::sweep<World>("land", make_land));
  CHECK(most <= static_cast<std::uint32_t>(2 + 4 * wanted));
}
