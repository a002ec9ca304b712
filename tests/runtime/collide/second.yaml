# Another importer in the same program, which numbers the module's stores differently.
kiln: 1
namespace: second
import: [before.yaml, {file: kiln/collide.yaml, capacity: {Touch: 1}}]
