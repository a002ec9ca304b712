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

schedules:
  Independent: [GrindLeft, GrindRight]
  Split: [GrindSplit]
  Chain: [NudgeLeft, NudgeRight, NudgeLeft, NudgeRight]
