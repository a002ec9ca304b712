kiln: 1
namespace: work

components:
  Left: {fields: {value: f32}}
  Right: {fields: {value: f32}}
prefabs:
  Pair:
    params: {value: f32}
    components: {Left: {value: $value}, Right: {value: $value}}

systems:
  GrindLeft: {writes: [Left]}
  GrindRight: {writes: [Right]}
  GrindSplit: {writes: [Left]}
  NudgeLeft: {reads: [Right], writes: [Left]}
  NudgeRight: {reads: [Left], writes: [Right]}
  Idle: {}

schedules:
  Independent: [GrindLeft, GrindRight]
  Split: [GrindSplit]
  Idling: [Idle, Idle, Idle, Idle, Idle, Idle, Idle, Idle, Idle, Idle]
  Chain: [NudgeLeft, NudgeRight, NudgeLeft, NudgeRight]
