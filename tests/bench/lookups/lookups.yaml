kiln: 1
namespace: lookups
entities: 100000

components:
  Health: {fields: {hp: i32, most: i32}}
  NetId: {fields: {id: {type: u32, index: unique}}}
resources:
  Total: {fields: {sum: u32}}
prefabs:
  Unit:
    params: {id: u32}
    components: {Health: {}, NetId: {id: $id}}
systems:
  ReadAll: {reads: [Health], writes: [Total]}
  ReadChanged: {watches: [Health], writes: [Total]}
