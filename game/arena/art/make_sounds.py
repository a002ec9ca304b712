"""Synthesises Arena's effects as WAV and its music as Ogg, in ../assets. It needs oggenc."""

import math
import random
import struct
import subprocess
import wave
from collections.abc import Callable
from pathlib import Path

ASSETS = Path(__file__).resolve().parents[1] / "assets"
RATE = 22_050
STEP = 60 / 140 / 4  # a sixteenth note, in seconds

Samples = list[float]

# Notes are MIDI's numbers. A bar has one chord: its root, and whether its third is major.
CHORDS = [
    (45, False),
    (45, False),
    (41, True),
    (43, True),
    (45, False),
    (48, True),
    (38, False),
    (40, True),
]
# Eighth notes, two bars a line. 0 holds the note before.
MELODY = [
    *(76, 0, 0, 72, 74, 0, 76, 0, 81, 0, 0, 0, 79, 76, 74, 72),
    *(72, 0, 0, 69, 72, 0, 77, 0, 74, 0, 0, 0, 71, 0, 74, 0),
    *(76, 0, 0, 72, 74, 0, 76, 0, 79, 0, 0, 0, 84, 0, 83, 79),
    *(81, 0, 0, 77, 74, 0, 77, 0, 76, 0, 0, 0, 80, 0, 83, 0),
]

dice = random.Random(1)


def sine(phase: float) -> float:
    return math.sin(math.tau * phase)


def square(phase: float) -> float:
    return 1 if phase % 1 < 0.5 else -1


def saw(phase: float) -> float:
    return 2 * (phase % 1) - 1


def noise(_phase: float) -> float:
    return 2 * dice.random() - 1


def tone(
    shape: Callable[[float], float],
    note: float,
    seconds: float,
    slide: float = 0,
    cutoff: float = 4000,
) -> Samples:
    """It slides by some semitones as it dies away, and grows duller with that."""
    count = round(seconds * RATE)
    samples, phase, filtered = [], 0.0, 0.0
    for index in range(count):
        left = 1 - index / count
        phase += 440 * 2 ** ((note + slide * (1 - left) - 69) / 12) / RATE
        filtered += (shape(phase) - filtered) * (1 - math.exp(-math.tau * cutoff * left / RATE))
        samples.append(filtered * left * min(index / 40, 1))
    return samples


def mix(*parts: tuple[float, float, Samples], loop: float = 0) -> Samples:
    """Each part has its start and its volume. In a loop, what rings past the end wraps round."""
    seconds = loop or max(start + len(samples) / RATE for start, _, samples in parts)
    mixed = [0.0] * math.ceil(seconds * RATE)
    for start, volume, samples in parts:
        for index, sample in enumerate(samples, int(start * RATE)):
            mixed[index % len(mixed)] += volume * sample
    return mixed


def arpeggio(notes: list[int], gap: float, seconds: float) -> Samples:
    return mix(*((gap * index, 1, tone(square, note, seconds)) for index, note in enumerate(notes)))


def effects() -> dict[str, tuple[float, Samples]]:
    """Each with its peak."""
    return {
        "shot": (0.22, mix((0, 1, tone(square, 88, 0.11, -26)), (0, 0.5, tone(noise, 0, 0.03)))),
        "bolt": (0.22, tone(saw, 74, 0.2, -19, 2500)),
        "hit": (0.25, mix((0, 1, tone(noise, 0, 0.05)), (0, 0.7, tone(square, 60, 0.06, -12)))),
        "hurt": (0.5, mix((0, 1, tone(saw, 57, 0.35, -20)), (0, 1, tone(saw, 58, 0.35, -20)))),
        "blast": (
            0.5,
            mix((0, 1, tone(noise, 0, 0.45, 0, 1400)), (0, 0.7, tone(sine, 48, 0.3, -20))),
        ),
        "jump": (0.16, tone(square, 57, 0.12, 14, 1800)),
        "beam": (0.2, mix((0, 1, tone(sine, 62, 0.6, 24)), (0, 1, tone(sine, 62.4, 0.6, 24)))),
        "gift": (0.3, arpeggio([76, 81, 84, 88], 0.055, 0.16)),
        "wave": (0.35, arpeggio([57, 64, 69, 72, 76], 0.09, 0.35)),
    }


def music() -> Samples:
    """Eight bars, and then the same under the melody."""
    kick, hat = tone(sine, 52, 0.16, -26), tone(noise, 0, 0.03, 0, 10_000)
    snare = mix((0, 1, tone(noise, 0, 0.15, 0, 6000)), (0, 0.6, tone(sine, 55, 0.08, -5)))
    parts = []
    for step in range(2 * 16 * len(CHORDS)):
        now, beat = step * STEP, step % 16
        root, is_major = CHORDS[step // 16 % len(CHORDS)]
        if beat in (0, 6, 8, 11):
            parts.append((now, 0.9, kick))
        parts.append((now, 0.5, snare) if beat % 8 == 4 else (now, 0.07 * (2 - beat % 2), hat))
        if beat % 4 != 1:
            parts.append((now, 0.55, tone(saw, root + 12 * (beat % 4 == 2), 1.4 * STEP, 0, 900)))
        chord = (0, 4 if is_major else 3, 7, 12)
        parts.append((now, 0.1, tone(square, root + 24 + chord[step * 3 % 4], 1.5 * STEP, 0, 2200)))

    starts = [eighth for eighth, note in enumerate(MELODY) if note]
    for start, end in zip(starts, [*starts[1:], len(MELODY)], strict=True):
        now, seconds = 2 * (len(MELODY) + start) * STEP, 2 * (end - start + 1) * STEP
        lead = mix(
            *(
                (0, 1, tone(saw, MELODY[start] + detune, seconds, 0, 2600))
                for detune in (-0.07, 0.07)
            )
        )
        parts += [(now, 0.22, lead), (now + 3 * STEP, 0.07, lead)]
    return mix(*parts, loop=2 * 16 * len(CHORDS) * STEP)


def write_wav(path: Path, peak: float, samples: Samples) -> None:
    gain = 32767 * peak / max(map(abs, samples))
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(b"".join(struct.pack("<h", round(gain * sample)) for sample in samples))


if __name__ == "__main__":
    for name, (peak, samples) in effects().items():
        write_wav(ASSETS / f"{name}.wav", peak, samples)
    write_wav(ASSETS / "theme.wav", 0.45, music())
    subprocess.run(
        ["oggenc", "--quiet", "--quality=0", "--serial=1", ASSETS / "theme.wav"], check=True
    )
    (ASSETS / "theme.wav").unlink()
