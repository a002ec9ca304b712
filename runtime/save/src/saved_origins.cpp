#include "saved_origins.hpp"

#include <algorithm>

namespace kiln::detail::save {

void write_origins(io::ByteWriter& out, const Core& core) {
  if (!core.origins.recording()) return;
  out.put_count(core.schema.instances.size());
  for (const InstanceInfo& instance : core.schema.instances) {
    out.put_text(instance.name);
    out.put_text({});
  }
  const auto kinds = static_cast<Id>(core.schema.kinds.size());
  core.entities.alive().for_each([&](Slot slot) {
    const Origin origin = core.origins.of(core.entities, slot);
    out.put(origin.guessed            ? none
            : origin.instance != none ? kinds + origin.instance
                                      : origin.kind);
  });
}

void read_origins(Input& in, Image& image) {
  if (in.left() == 0) return;
  for (auto left = in.get<std::uint32_t>(); left != 0 && in.good(); --left) {
    image.instances.push_back(in.get_name());
  }
  std::uint64_t living = 0;
  for (const SavedBlock& block : image.blocks) living += count_bits(block.alive);
  image.origins = {in.take(living * sizeof(Id))};
  for (std::uint32_t index = 0; index < image.origins.size(); ++index) {
    const Id origin = image.origins[index];
    in.expect(origin == none || origin < image.kinds.size() + image.instances.size(),
              "an entity is of an unknown kind");
  }
}

std::vector<Origin> match_origins(const Image& image, const Core& core) {
  std::vector<Origin> meanings;
  if (!core.origins.recording() || image.origins.size() == 0) return meanings;
  for (const Id kind : match_names(image.kinds, names_of(core.schema.kinds), Merging::allowed)) {
    meanings.push_back({.kind = kind, .first = {}});
  }
  const std::span<const InstanceInfo> instances = core.schema.instances;
  for (const Name& name : image.instances) {
    Origin& meaning = meanings.emplace_back();
    const auto found = std::ranges::find(instances, name.now, &InstanceInfo::name);
    if (found == instances.end()) continue;
    meaning.kind = found->kind;
    meaning.instance = static_cast<Id>(found - instances.begin());
  }
  return meanings;
}

void fill_origins(Core& core, const Image& image, const Placement& placement,
                  const std::vector<Origin>& meanings) {
  core.origins.forget(core.entities);
  if (meanings.empty() || !core.origins.recording()) return;
  std::size_t index = 0;
  for (std::uint32_t block = 0; block < image.blocks.size(); ++block) {
    for (Word left = image.blocks[block].alive; left != 0;) {
      const Slot slot = placement.slot(block * block_size + take_lowest(left));
      const Id saved = image.origins[index++];
      if (saved == none) continue;
      Origin origin = meanings[saved];
      origin.first = core.entities.handle(slot);
      core.origins.set(core.entities, slot, origin);
    }
  }
}

}  // namespace kiln::detail::save
