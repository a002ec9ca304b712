kiln: 1
namespace: streaming
entities: 65536
import: [kiln/rooms.yaml]

components:
  Link: {fields: {to: entity}}
prefabs:
  Lever:
    params: {gate: entity}
    components: {Link: {to: $gate}}
