#include <kiln/save.hpp>

#include <kiln/detail/io/byte_writer.hpp>
#include <kiln/detail/save/format.hpp>
#include <kiln/detail/script.hpp>
#include <kiln/detail/stores/core.hpp>

#include <algorithm>

#include "baselines.hpp"
#include "value_writer.hpp"

namespace kiln::detail::save {
namespace {

/// The slots of a block that a loop still holds on to, and that will retire when it lets go.
Word about_to_retire(const Core& core, std::uint32_t block) {
  Word retiring = 0;
  for (Word left = core.loops.freed.word(block); left != 0;) {
    const Slot slot = block * block_size + take_lowest(left);
    if (core.entities.generations()[slot] == 0) retiring |= bit_of(slot);
  }
  return retiring;
}

StoreCode code_of(const ComponentStore& store) {
  if (store.keeps_order()) return StoreCode::in_order;
  return store.has_values() ? StoreCode::by_slot : StoreCode::bits;
}

bool fits_version_1(const Type& type) {
  const auto fits = [](const Field& field) {
    return field.transient || fits_version_1(field.type);
  };
  return type.shape <= Shape::routine && type.numbers == nullptr &&
         (type.element == nullptr || fits_version_1(*type.element)) &&
         std::ranges::all_of(type.fields, fits);
}

std::uint32_t version_for(const SchemaInfo& schema) {
  if (!schema.groups.empty()) return 3;
  const auto fit = [](const auto& stores) {
    return std::ranges::all_of(stores, [](const auto& info) { return fits_version_1(info.type); });
  };
  const bool is_old =
      fit(schema.components) && fit(schema.resources) && fit(schema.events) && fit(schema.inboxes);
  return is_old ? 1 : 2;
}

/// How many stores a baseline takes in a save.
std::size_t stores_for(const Baseline& baseline) {
  if (baseline.info->is_observers) return 0;
  return baseline.info->is_resource ? baseline.seen.present.count() : 2;
}

/// One pass over a world. The header states the size, so a first pass only counts.
class Writer {
 public:
  explicit Writer(const Core& core, const io::ByteWriter& out = {}) : core_{core}, out_{out} {}

  std::uint64_t count() {
    write(0);
    return out_.size();
  }

  /// Counts, and refuses what no reader would take.
  Result<std::size_t> measure() {
    if (const Result<void> suited = check_processor(); !suited) return suited.error();
    const std::uint64_t size = count();
    if (size > max_size) {
      return Error{"the save would be too large: ", size, " bytes, and the limit is ", max_size};
    }
    if (names_ > max_names || depth_ > max_depth) {
      return Error{"the schema has more than ", max_names, " names, or types nested past ",
                   max_depth};
    }
    return static_cast<std::size_t>(size);
  }

  void write(std::uint64_t size) {
    out_.put_bytes(magic.data(), magic.size());
    out_.put(version_for(core_.schema));
    out_.put(static_cast<std::uint32_t>(size));
    out_.put_text(core_.schema.name);
    write_entities();

    std::size_t stores = core_.components.size() + core_.resources.size() + core_.events.size() +
                         core_.inboxes.size() + core_.lists.size() + core_.groups.size();
    for (const Baseline& baseline : core_.baselines) stores += stores_for(baseline);
    out_.put_count(stores);
    for (const ComponentStore& store : core_.components) write_component(store);
    for (Id id = 0; id < core_.resources.size(); ++id) write_resource(id);
    for (const EventQueue& queue : core_.events) write_queue(queue);
    for (const Inbox& inbox : core_.inboxes) write_inbox(inbox);
    for (const ListStore& list : core_.lists) write_list(list);
    for (const Group& group : core_.groups) write_group(group);
    for (const Baseline& baseline : core_.baselines) {
      if (stores_for(baseline) != 0) write_baseline(baseline);
    }
    if (core_.origins.recording()) write_origins();
    out_.finish();
  }

 private:
  void write_name(std::string_view name, FormerNames was) {
    out_.put_text(name);
    out_.put_text(was);
    ++names_;
  }

  void write_type(const Type& type, std::size_t depth = 1) {
    if (depth > depth_) depth_ = depth;
    out_.put(type.numbers != nullptr ? Shape{numbered_enumeration} : type.shape);
    if (type.is_number()) {
      out_.put(static_cast<std::uint8_t>(type.size));
    } else if (type.shape == Shape::enumeration) {
      if (type.numbers != nullptr) out_.put(static_cast<std::uint8_t>(type.is_signed));
      out_.put(static_cast<std::uint8_t>(type.size));
      write_enumerators(type);
      if (type.numbers != nullptr)
        out_.put_bytes(type.numbers, type.enumerators.size() * type.size);
    } else if (type.is_sequence()) {
      if (type.shape == Shape::array) out_.put_count(type.capacity);
      if (type.shape == Shape::enum_array) write_enumerators(*type.key);
      ++names_;
      write_type(*type.element, depth + 1);
    } else if (type.is_record()) {
      if (type.shape == Shape::routine) out_.put(type.script->fingerprint);
      write_members(type.fields, depth);
    } else if (type.shape == Shape::variant) {
      write_members(type.alternatives, depth);
    }
  }

  void write_enumerators(const Type& type) {
    out_.put_count(type.enumerators.size());
    for (std::size_t index = 0; index < type.enumerators.size(); ++index) {
      write_name(type.enumerators[index], type.former_names_of(index));
    }
  }

  void write_members(std::span<const Field> members, std::size_t depth) {
    std::size_t saved = 0;
    for (const Field& member : members) saved += member.transient ? 0 : 1;
    out_.put_count(saved);
    for (const Field& member : members) {
      if (member.transient) continue;
      write_name(member.name, member.was);
      write_type(member.type, depth + 1);
    }
  }

  template <class Info>
  void write_heading(StoreCode code, const Info& info) {
    out_.put(code);
    write_name(info.name, info.was);
    if (code != StoreCode::bits) write_type(info.type);
  }

  // A save made inside a loop is of the world as it will be once the loop's dead are swept.
  void write_entities() {
    const EntityTable& table = core_.entities;
    out_.put_count(core_.schema.kinds.size());
    for (const KindInfo& kind : core_.schema.kinds) write_name(kind.name, kind.was);

    std::uint32_t holes = table.holes() + table.waiting();
    out_.put(table.touched_blocks());
    for (std::uint32_t index = 0; index < table.touched_blocks(); ++index) {
      const Word alive = table.alive().word(index);
      const Word retiring = about_to_retire(core_, index);
      if (retiring != 0) holes -= count_bits(retiring);
      out_.put(alive != 0 ? table.block(index).kind : empty_kind);
      out_.put(alive);
      out_.put((slots_of_block(index, table.capacity()) & ~table.block(index).usable) | retiring);
    }

    const Slot slots = table.touched_blocks() * block_size;
    const Slot real = slots < table.capacity() ? slots : table.capacity();
    out_.put_bytes(table.generations(), real * sizeof(std::uint32_t));
    for (Slot slot = real; slot < slots; ++slot) out_.put(std::uint32_t{0});
    out_.put(holes);
    out_.put(core_.compaction.ticks);
  }

  void write_component(const ComponentStore& store) {
    const ComponentInfo& info = *store.info;
    const Bitset& alive = core_.entities.alive();
    write_heading(code_of(store), info);

    const auto write_run = [&](std::uint32_t block, Word members) {
      write_values(out_, info.type, {store.value_at(block * block_size), info.type.size, members});
    };
    const auto write_wherever_they_lie = [&] {
      RunGatherer runs{write_run};
      store.for_each_in_order(alive, [&](Slot holder) { runs.add(store.index_of(holder)); });
      runs.finish();
    };
    if (store.keeps_order()) {
      out_.put(store.count(alive));
      if (out_.is_counting() && info.type.saved_size != 0) {
        out_.count(std::uint64_t{store.count(alive)} * (sizeof(Slot) + info.type.saved_size));
        return;
      }
      store.for_each_in_order(alive, [&](Slot holder) { out_.put(holder); });
      write_wherever_they_lie();
      return;
    }
    const auto holders = [&](std::uint32_t block) {
      return store.present.word(block) & alive.word(block);
    };
    const std::uint32_t blocks = core_.entities.touched_blocks();
    for (std::uint32_t block = 0; block < blocks; ++block) out_.put(holders(block));
    if (!store.has_values()) return;
    if (store.is_grouped()) {
      write_wherever_they_lie();
      return;
    }
    for (std::uint32_t block = 0; block < blocks; ++block) {
      if (holders(block) != 0) write_run(block, holders(block));
    }
  }

  void write_resource(Id id) {
    const ResourceInfo& info = core_.schema.resources[id];
    write_heading(StoreCode::resource, info);
    write_values(out_, info.type, {core_.resources[id].at(0)});
  }

  void write_queue(const EventQueue& queue) {
    const EventInfo& info = queue.info();
    write_heading(StoreCode::event, info);

    const auto [oldest, end] = queue.window(none);
    out_.put(queue.size());
    out_.put_count(info.readers.size());
    for (const Id reader : info.readers) {
      write_name(core_.schema.systems[reader].name, {});
      out_.put(static_cast<std::uint32_t>(queue.window(reader).first - oldest));
    }
    for (std::uint64_t number = oldest; number != end; ++number) {
      write_values(out_, info.type, {queue.at(number)});
    }
  }

  void write_inbox(const Inbox& inbox) {
    const EventInfo& info = inbox.info();
    write_heading(StoreCode::inbox, info);

    out_.put(inbox.size());
    inbox.addressees().for_each([&](Slot slot) {
      inbox.for_each(slot, [&](const std::byte* /*message*/) { out_.put(slot); });
    });
    inbox.addressees().for_each([&](Slot slot) {
      inbox.for_each(slot,
                     [&](const std::byte* message) { write_values(out_, info.type, {message}); });
    });
  }

  void write_list(const ListStore& list) {
    out_.put(StoreCode::list);
    write_name(list.info().name, list.info().was);

    const std::uint32_t members = list.members().count();
    out_.put(members);
    if (out_.is_counting()) {
      out_.count(std::uint64_t{members} * 2 * sizeof(Slot));
      return;
    }
    list.owners().for_each([&](Slot owner) {
      list.for_each_member(owner, [&](Slot member) {
        out_.put(member);
        out_.put(owner);
      });
    });
  }

  void write_group(const Group& group) {
    out_.put(StoreCode::group);
    write_name(group.info().name, group.info().was);
    out_.put(group.count());
    group.for_each([&](Slot member) { out_.put(member); });
  }

  void write_baseline(const Baseline& baseline) {
    const ComponentInfo& info = baseline.info->copy;
    if (baseline.info->is_resource) {
      write_heading(StoreCode::resource, info);
      write_values(out_, info.type, {baseline.seen.value_of(0)});
      return;
    }
    write_component(baseline.seen);
    write_heading(StoreCode::event, ResourceInfo{info.name, departure_type, info.was});
    out_.put_count(baseline.departed().size());
    out_.put_count(0);  // of readers
    for (const Entity& who : baseline.departed()) {
      write_values(out_, entity_type, {reinterpret_cast<const std::byte*>(&who)});
    }
  }

  /// The optional last section: each entity's prefab, for the inspector.
  void write_origins() {
    out_.put_count(core_.schema.instances.size());
    for (const InstanceInfo& instance : core_.schema.instances) write_name(instance.name, {});
    const auto kinds = static_cast<Id>(core_.schema.kinds.size());
    core_.entities.alive().for_each([&](Slot slot) {
      const Origin origin = core_.origins.of(core_.entities, slot);
      out_.put(origin.guessed            ? none
               : origin.instance != none ? kinds + origin.instance
                                         : origin.kind);
    });
  }

  const Core& core_;
  io::ByteWriter out_;
  std::size_t names_ = 0;
  std::size_t depth_ = 0;
};

}  // namespace

std::size_t size_of(const Core& core) { return static_cast<std::size_t>(Writer{core}.count()); }

Result<void> to_file(const Core& core, const io::Path& path) {
  const Result<void> saved = Writer{core}.measure().and_then([&](std::size_t size) {
    return io::replace_file(path, [&](io::Write write) {
      std::byte buffer[io::ByteWriter::chunk_size];
      Writer{core, io::ByteWriter{buffer, &write}}.write(size);
    });
  });
  return saved ? saved : io::about("save", path, saved.error());
}

Result<std::size_t> to_buffer(const Core& core, std::span<std::byte> buffer) {
  const Result<std::size_t> size = Writer{core}.measure();
  if (!size) return Error{"cannot save: ", size.error().message()};
  if (*size > buffer.size()) {
    return Error{"cannot save: that takes ", *size, " bytes, and the buffer has ", buffer.size()};
  }
  Writer{core, io::ByteWriter{buffer}}.write(*size);
  return size;
}

Result<void> to_vector(const Core& core, std::vector<std::byte>& bytes) {
  const Result<std::size_t> size = Writer{core}.measure();
  if (!size) return Error{"cannot save: ", size.error().message()};
  if (bytes.empty()) bytes.reserve(*size);  // Or libc++ would double a cleared vector's capacity.
  bytes.resize(*size);
  Writer{core, io::ByteWriter{bytes}}.write(*size);
  return {};
}

}  // namespace kiln::detail::save
