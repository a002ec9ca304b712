#include <kiln/detail/sound/synth.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace kiln::detail {
namespace {

constexpr float turn = 2 * std::numbers::pi_v<float>;
constexpr float rate = sample_rate;
constexpr int retune_interval = 32;  // samples
constexpr int echo_ms = 240;
constexpr float echo_feedback = 0.35F;
constexpr float inaudible = 1e-4F;

int samples_in(int milliseconds) {
  return static_cast<int>(std::int64_t{milliseconds} * sample_rate / 1000);
}

float share(int part, int whole) { return static_cast<float>(part) / static_cast<float>(whole); }

/// A rising ramp whose drop is rounded over two samples, because a sheer one rings out of tune.
float ramp(float phase, float stride) {
  if (phase >= 1) phase -= 1;
  const float after = std::max(0.0F, 1 - phase / stride);
  const float before = std::max(0.0F, 1 - (1 - phase) / stride);
  return 2 * phase - 1 + after * after - before * before;
}

}  // namespace

Voice::Voice(const Note& note)
    : note_{&note},
      attack_{samples_in(note.instrument.attack)},
      held_{samples_in(note.length_ms)},
      release_{samples_in(note.instrument.release)},
      fading_{std::exp(-share(1, samples_in(note.instrument.decay)))},
      smoothing_{1 - std::exp(-turn * share(note.instrument.cutoff, sample_rate))} {
  const float volume = share(note.instrument.volume, 100);
  const float pan = share(note.instrument.pan, 100);
  gain_ = {volume * std::min(1.0F, 1 - pan), volume * std::min(1.0F, 1 + pan)};
}

void Voice::add_to(Stereo& mix, float& echo) {
  if (age_ % retune_interval == 0) retune();
  filtered_[0] += smoothing_ * (oscillate() - filtered_[0]);
  filtered_[1] += smoothing_ * (filtered_[0] - filtered_[1]);
  const float sample = filtered_[1] * envelope();
  mix.left += sample * gain_.left;
  mix.right += sample * gain_.right;
  echo += sample * share(note_->instrument.volume * note_->instrument.echo, 100 * 100);
  ++age_;
}

void Voice::retune() {
  const Instrument& instrument = note_->instrument;
  const float seconds = share(age_, sample_rate);
  // As a player would, it lets the note settle before it wavers.
  const float waver = std::min(1.0F, seconds * 4) * std::sin(turn * 5.5F * seconds);
  const float semitones = static_cast<float>(note_->pitch - 69) +
                          static_cast<float>(instrument.slide) * share(age_, held_ + release_) +
                          share(instrument.vibrato, 100) * waver;
  stride_ = std::min(440 * std::exp2(semitones / 12) / rate, 0.45F);
}

float Voice::oscillate() {
  phase_ += stride_;
  const bool wrapped = phase_ >= 1;
  if (wrapped) phase_ -= 1;
  switch (note_->instrument.wave) {
    case Wave::sine: return std::sin(turn * phase_);
    case Wave::triangle: return 1 - 4 * std::abs(phase_ - 0.5F);
    case Wave::square: return ramp(phase_, stride_) - ramp(phase_ + 0.5F, stride_);
    case Wave::pulse: return (ramp(phase_, stride_) - ramp(phase_ + 0.25F, stride_)) / 1.5F;
    case Wave::saw: return ramp(phase_, stride_);
    case Wave::bell: return std::sin(turn * phase_ + excess_ * std::sin(4 * turn * phase_));
    case Wave::noise: break;
  }
  // A new level for each cycle, so that noise has a pitch too.
  if (wrapped) noise_ = noise_ * 1'664'525U + 1'013'904'223U;
  return static_cast<float>(static_cast<std::int32_t>(noise_)) / 0x1p31F;
}

float Voice::envelope() {
  // Numbers too small to hear are slow to multiply.
  if (age_ >= attack_) excess_ = excess_ > 1e-6F ? excess_ * fading_ : 0;
  const float sustain = share(note_->instrument.sustain, 100);
  const float rise = std::min(1.0F, share(age_, attack_));
  const float fall = std::min(1.0F, share(held_ + release_ - age_, release_));
  return rise * fall * fall * (sustain + (1 - sustain) * excess_);
}

Performer::Performer(const Tune& tune)
    : tune_{&tune}, echoes_(static_cast<std::size_t>(samples_in(echo_ms))), quiet_{echoes_.size()} {
  voices_.reserve(max_voices);
}

bool Performer::done() const {
  return !tune_->loops && next_note_ == tune_->notes.size() && voices_.empty() &&
         quiet_ >= echoes_.size();
}

Stereo Performer::next() {
  start_due_notes();
  // The right ear hears the echo sooner, which makes a room of it.
  float& oldest = echoes_[echo_at_];
  Stereo mix{oldest, echoes_[(echo_at_ + echoes_.size() / 4) % echoes_.size()]};
  float echo = std::abs(oldest) > inaudible ? oldest * echo_feedback : 0;
  for (Voice& voice : voices_) voice.add_to(mix, echo);
  std::erase_if(voices_, [](const Voice& voice) { return voice.done(); });

  oldest = echo;
  echo_at_ = (echo_at_ + 1) % echoes_.size();
  quiet_ = std::abs(echo) > inaudible ? 0 : quiet_ + 1;
  return mix;
}

void Performer::start_due_notes() {
  const std::vector<Note>& notes = tune_->notes;
  if (time_ == samples_in(tune_->length_ms)) {
    if (!tune_->loops) return;
    time_ = 0;
    next_note_ = 0;
  }
  for (; next_note_ < notes.size() && samples_in(notes[next_note_].start_ms) <= time_;
       ++next_note_) {
    if (voices_.size() < max_voices) voices_.emplace_back(notes[next_note_]);
  }
  ++time_;
}

std::vector<Stereo> perform(const Tune& tune) {
  std::vector<Stereo> samples;
  for (Performer performer{tune}; !performer.done();) samples.push_back(performer.next());
  return samples;
}

float limit(float sample) {
  constexpr float knee = 0.7F;
  const float over = std::abs(sample) - knee;
  if (over <= 0) return sample;
  return std::copysign(knee + (1 - knee) * over / (over + 1 - knee), sample);
}

}  // namespace kiln::detail
