# Parts that turn with what they are pinned to. docs/math.md is the manual; the system is in pivot.cpp.
kiln: 1
namespace: pivot
import: [collide.yaml]

components:
  Angle:
    doc: The way that it faces in the world. Turn sets it for an entity that has an Arm.
    fields:
      radians: {type: f32, doc: From the x axis towards the y axis.}
  Arm:
    doc: Makes its Pin turn with the entity that it is pinned to.
    fields:
      offset: {type: vec2, doc: Where it lies when that entity's angle is 0.}
      angle: {type: f32, doc: How much further it is turned than that entity.}

systems:
  Turn:
    doc: Sets each arm's Angle and its Pin's offset. Run it before collide::Step.
    reads: [Arm, collide::Asleep]
    writes: [Angle, collide::Pin]
