#include "image.hpp"

#include <kiln/detail/io/checksum.hpp>
#include <kiln/detail/stores/core.hpp>

#include <algorithm>

#include "input.hpp"

namespace kiln::detail::save {
namespace {

class ImageReader {
 public:
  ImageReader(Input& in, Image& image) : in_{in}, image_{image} {}

  void read() {
    image_.schema = in_.get_ascii();
    read_entities();
    for (auto left = in_.get<std::uint32_t>(); left != 0 && in_.good(); --left) {
      read_store(image_.stores.emplace_back());
    }
    if (in_.left() != 0) read_origins();
    in_.expect(in_.left() == 0, "something follows its last store");
  }

 private:
  template <class Number>
  Packed<Number> take(std::uint64_t count) {
    return {in_.take(count * sizeof(Number))};
  }

  void read_entities() {
    image_.kinds = in_.get_names();
    const auto blocks = in_.get<std::uint32_t>();
    in_.expect(blocks <= words_for(max_capacity), "it has more slots than any world");
    for (std::uint32_t index = 0; index < blocks && in_.good(); ++index) {
      const SavedBlock block{in_.get<Id>(), in_.get<Word>(), in_.get<Word>()};
      in_.expect(block.kind < image_.kinds.size(), "a block is of an unknown kind");
      in_.expect((block.alive & block.retired) == 0, "a retired slot is in use");
      image_.blocks.push_back(block);
    }
    image_.generations = take<std::uint32_t>(std::uint64_t{blocks} * block_size);
    image_.holes = in_.get<std::uint32_t>();
    image_.ticks = in_.get<std::uint32_t>();
  }

  void read_store(SavedStore& store) {
    store.code = in_.get<StoreCode>();
    store.name = in_.get_name();
    if (store.code != StoreCode::bits && store.code != StoreCode::list &&
        store.code != StoreCode::group) {
      store.type = SavedType::read(in_);
      in_.expect(store.type.shape == Shape::record, "a store holds something but records");
    }
    switch (store.code) {
      case StoreCode::bits:
      case StoreCode::by_slot: read_holders(store); break;
      case StoreCode::in_order:
      case StoreCode::group:
      case StoreCode::inbox: read_slots(store); break;
      case StoreCode::resource: store.count = 1; break;
      case StoreCode::event: read_cursors(store); break;
      case StoreCode::list: read_memberships(store); break;
      default: in_.expect(false, "a store is of an unknown kind");
    }
    store.values = in_.rest().data();
    if (in_.good()) store.type.check_values(in_, store.count);
  }

  void read_holders(SavedStore& store) {
    store.holders = take<Word>(image_.blocks.size());
    for (std::uint32_t block = 0; block < store.holders.size(); ++block) {
      const Word holders = store.holders[block];
      in_.expect((holders & ~image_.blocks[block].alive) == 0, "a dead entity has a component");
      store.count += holders == full_word ? block_size : holders == 0 ? 0 : count_bits(holders);
    }
  }

  void read_slots(SavedStore& store) {
    store.count = in_.get<std::uint32_t>();
    store.slots = take<Slot>(store.count);
    store.for_each_slot([&](Slot slot) { expect_alive(slot); });
    if (!in_.good() || store.code == StoreCode::inbox || store.count == 0) return;

    marks_.resize(image_.generations.size(), none);
    const char* const twice = store.code == StoreCode::group ? "an entity is in a group twice"
                                                             : "an entity has a component twice";
    store.for_each_slot(
        [&](Slot slot) { in_.expect(std::exchange(marks_[slot], 0) == none, twice); });
    store.for_each_slot([&](Slot slot) { marks_[slot] = none; });
  }

  void read_cursors(SavedStore& store) {
    store.count = in_.get<std::uint32_t>();
    for (auto left = in_.get<std::uint32_t>(); left != 0 && in_.good(); --left) {
      store.cursors.push_back({in_.get_name().now, in_.get<std::uint32_t>()});
      in_.expect(store.cursors.back().seen <= store.count, "a reader is past the last event");
    }
  }

  void read_memberships(SavedStore& store) {
    store.count = in_.get<std::uint32_t>();
    const Packed<Membership> all = store.memberships = take<Membership>(store.count);
    for (std::uint32_t index = 0; index < all.size(); ++index) {
      expect_alive(all[index].member);
      expect_alive(all[index].owner);
    }
    if (!in_.good() || store.count == 0) return;

    marks_.resize(image_.generations.size(), none);
    for (std::uint32_t index = 0; index < all.size(); ++index) {
      const auto [member, owner] = all[index];
      in_.expect(std::exchange(marks_[member], owner) == none, "an entity has two owners");
    }
    // Climbs from each member, and then forgets the owners that it passed, since they end well.
    for (std::uint32_t index = 0; index < all.size() && in_.good(); ++index) {
      std::uint32_t steps = 0;
      Slot slot = all[index].member;
      for (; marks_[slot] != none && steps <= store.count; ++steps) slot = marks_[slot];
      in_.expect(steps <= store.count, "a list has a cycle");
      for (slot = all[index].member; slot != none;) slot = std::exchange(marks_[slot], none);
    }
  }

  /// The optional last section: each entity's prefab, for the inspector.
  void read_origins() {
    image_.instances = in_.get_names();
    image_.origins = take<Id>(count_living(image_.blocks));
    for (std::uint32_t index = 0; index < image_.origins.size(); ++index) {
      const Id origin = image_.origins[index];
      in_.expect(origin == none || origin < image_.kinds.size() + image_.instances.size(),
                 "an entity is of an unknown kind");
    }
  }

  void expect_alive(Slot slot) { in_.expect(image_.is_alive(slot), "a store names a dead entity"); }

  Input& in_;
  Image& image_;
  std::vector<std::uint32_t> marks_;  // by slot; all `none` between stores
};

}  // namespace

Result<void> check_header(std::span<const std::byte> start, std::uint64_t size) {
  if (size == 0) return Error{"the save is empty"};
  const std::string_view text = io::text_of(start);
  if (!magic.starts_with(text.substr(0, magic.size()))) return Error{"it is not a Kiln save"};
  if (size < header_size) return Error{"the save is truncated"};

  Input in{start.subspan(magic.size())};
  const auto version = in.get<std::uint32_t>();
  if (version == 0) return Error{"the save is damaged: it has no version"};
  if (version > format_version) {
    return Error{"the save is from a newer Kiln: its format is version ", version,
                 ", and this reads up to ", format_version};
  }
  const auto stated = in.get<std::uint32_t>();
  if (std::max<std::uint64_t>(size, stated) > max_size) {
    return Error{"the save is too large: the limit is ", max_size, " bytes"};
  }
  if (size < stated) return Error{"the save is truncated: it has ", size, " of ", stated, " bytes"};
  if (size > stated || size < header_size + checksum_size) {
    return Error{"the save is damaged: it has ", size, " bytes, and says ", stated};
  }
  return {};
}

Result<void> read_image(std::span<const std::byte> bytes, Image& image) {
  if (Result<void> header = check_header(bytes, bytes.size()); !header) return header;
  const std::span<const std::byte> summed = bytes.first(bytes.size() - checksum_size);
  io::Xxh64 checksum;
  checksum.add(summed);
  if (checksum.result() != load<std::uint64_t>(bytes.last(checksum_size).data())) {
    return Error{"the save is damaged: its checksum is wrong"};
  }

  Input in{summed.subspan(header_size)};
  ImageReader{in, image}.read();
  if (!in.good()) return Error{"the save is damaged: ", in.problem()};
  return {};
}

}  // namespace kiln::detail::save
