#include <kiln/detail/sound/synth.hpp>
#include <kiln/testing/catch.hpp>

#include <fixtures/sounds.hpp>

#include <algorithm>
#include <cmath>

using kiln::detail::Stereo;

namespace {

float loudness(const Stereo& sample) {
  return std::max(std::abs(sample.left), std::abs(sample.right));
}

/// It can be heard, leaves the limiter idle, and starts and ends without a click.
void check_levels(kiln::detail::Tune tune) {
  tune.loops = false;
  const std::vector<Stereo> samples = perform(tune);
  const float peak = loudness(std::ranges::max(samples, {}, loudness));
  CHECK(peak > 0.15F);
  CHECK(kiln::detail::limit(peak) == peak);
  CHECK(loudness(samples.front()) < 0.001F);
  CHECK(loudness(samples.back()) < 0.001F);
}

}  // namespace

TEST_CASE("Emberkeep's effects are clean") {
  const auto score = kiln::detail::read_score(fixtures::sounds).value();
  REQUIRE_FALSE(score.effects.empty());
  for (const auto& effect : score.effects) {
    INFO(effect.first);
    check_levels(effect.second);
  }
}

TEST_CASE("Emberkeep's music is clean, and plays for a while before it repeats") {
  const std::string name = GENERATE("title", "field", "keep", "boss", "gameover", "ending");
  INFO(name);
  const auto tune = kiln::detail::read_score(fixtures::sounds)->music.at(name);
  check_levels(tune);
  CHECK(tune.loops == (name != "gameover" && name != "ending"));
  CHECK((!tune.loops || tune.length_ms >= 20'000));
}
