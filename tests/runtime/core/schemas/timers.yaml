# A module. Both keep.yaml and studio.yaml import it, and its system is compiled once.
kiln: 1
namespace: timers

components:
  Countdown: {fields: {ticks: u32}}
events:
  Rang: {capacity: 2, fields: {who: entity}}
systems:
  Count: {changes: [Countdown], emits: [Rang]}
