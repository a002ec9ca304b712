#include "writer.hpp"

#include <kiln/detail/save/format.hpp>
#include <kiln/detail/script.hpp>

#include "saved_origins.hpp"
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

}  // namespace

Writer::Writer(const Core& core) : core_{core} {
  io::ByteWriter counter;
  write(counter);
  size_ = counter.size();
}

Result<void> Writer::check_limits() const {
  if (size_ > max_size) {
    return Error{"the save would be too large: ", size_, " bytes, and the limit is ", max_size};
  }
  if (names_ > max_names || depth_ > max_depth) {
    return Error{"the schema has more than ", max_names, " names, or types nested past ",
                 max_depth};
  }
  return {};
}

void Writer::write(io::ByteWriter& out) {
  names_ = 0;
  out.put_bytes(magic.data(), magic.size());
  out.put(format_version);
  out.put(static_cast<std::uint32_t>(size_));
  out.put_text(core_.schema.name);
  write_entities(out);

  out.put_count(core_.components.size() + core_.resources.size() + core_.events.size() +
                core_.inboxes.size() + core_.lists.size());
  for (const ComponentStore& store : core_.components) write_component(out, store);
  for (Id id = 0; id < core_.resources.size(); ++id) write_resource(out, id);
  for (const EventQueue& queue : core_.events) write_queue(out, queue);
  for (const Inbox& inbox : core_.inboxes) write_inbox(out, inbox);
  for (const ListStore& list : core_.lists) write_list(out, list);
  write_origins(out, core_);
  out.finish();
}

void Writer::write_name(io::ByteWriter& out, std::string_view name, FormerNames was) {
  out.put_text(name);
  out.put_text(was);
  ++names_;
}

void Writer::write_type(io::ByteWriter& out, const Type& type, std::size_t depth) {
  if (depth > depth_) depth_ = depth;
  out.put(type.shape);
  if (type.is_number()) {
    out.put(static_cast<std::uint8_t>(type.size));
  } else if (type.shape == Shape::enumeration) {
    out.put(static_cast<std::uint8_t>(type.size));
    out.put_count(type.enumerators.size());
    for (std::size_t index = 0; index < type.enumerators.size(); ++index) {
      write_name(out, type.enumerators[index], type.former_names_of(index));
    }
  } else if (type.is_sequence()) {
    if (!type.is_resizable()) out.put_count(type.capacity);
    ++names_;
    write_type(out, *type.element, depth + 1);
  } else if (type.is_record()) {
    if (type.shape == Shape::routine) out.put(type.script->fingerprint);
    std::size_t saved = 0;
    for (const Field& field : type.fields) saved += field.transient ? 0 : 1;
    out.put_count(saved);
    for (const Field& field : type.fields) {
      if (field.transient) continue;
      write_name(out, field.name, field.was);
      write_type(out, field.type, depth + 1);
    }
  }
}

// A save made inside a loop is of the world as it will be once the loop's dead are swept.
void Writer::write_entities(io::ByteWriter& out) {
  const EntityTable& table = core_.entities;
  out.put_count(core_.schema.kinds.size());
  for (const KindInfo& kind : core_.schema.kinds) write_name(out, kind.name, kind.was);

  std::uint32_t holes = table.holes() + table.waiting();
  out.put(table.touched_blocks());
  for (std::uint32_t index = 0; index < table.touched_blocks(); ++index) {
    const Word alive = table.alive().word(index);
    const Word retiring = about_to_retire(core_, index);
    if (retiring != 0) holes -= count_bits(retiring);
    out.put(alive != 0 ? table.block(index).kind : empty_kind);
    out.put(alive);
    out.put((slots_of_block(index, table.capacity()) & ~table.block(index).usable) | retiring);
  }

  const Slot slots = table.touched_blocks() * block_size;
  const Slot real = slots < table.capacity() ? slots : table.capacity();
  out.put_bytes(table.generations(), real * sizeof(std::uint32_t));
  for (Slot slot = real; slot < slots; ++slot) out.put(std::uint32_t{0});
  out.put(holes);
  out.put(core_.compaction.ticks);
}

void Writer::write_component(io::ByteWriter& out, const ComponentStore& store) {
  const ComponentInfo& info = *store.info;
  const Bitset& alive = core_.entities.alive();
  out.put(code_of(store));
  write_name(out, info.name, info.was);
  if (store.has_values()) write_type(out, info.type);

  const auto write_run = [&](std::uint32_t block, Word members) {
    write_values(out, info.type, {store.value_at(block * block_size), info.type.size, members});
  };
  if (store.keeps_order()) {
    out.put(store.count(alive));
    if (out.is_counting() && info.type.saved_size != 0) {
      out.count(std::uint64_t{store.count(alive)} * (sizeof(Slot) + info.type.saved_size));
      return;
    }
    store.for_each_in_order(alive, [&](Slot holder) { out.put(holder); });
    RunGatherer runs{write_run};
    store.for_each_in_order(alive, [&](Slot holder) { runs.add(store.index_of(holder)); });
    runs.finish();
    return;
  }
  const auto holders = [&](std::uint32_t block) {
    return store.present.word(block) & alive.word(block);
  };
  const std::uint32_t blocks = core_.entities.touched_blocks();
  for (std::uint32_t block = 0; block < blocks; ++block) out.put(holders(block));
  for (std::uint32_t block = 0; block < blocks && store.has_values(); ++block) {
    if (holders(block) != 0) write_run(block, holders(block));
  }
}

void Writer::write_resource(io::ByteWriter& out, Id id) {
  const ResourceInfo& info = core_.schema.resources[id];
  out.put(StoreCode::resource);
  write_name(out, info.name, info.was);
  write_type(out, info.type);
  write_values(out, info.type, {core_.resources[id].at(0)});
}

void Writer::write_queue(io::ByteWriter& out, const EventQueue& queue) {
  const EventInfo& info = queue.info();
  out.put(StoreCode::event);
  write_name(out, info.name, info.was);
  write_type(out, info.type);

  const auto [oldest, end] = queue.window(none);
  out.put(queue.size());
  out.put_count(info.readers.size());
  for (const Id reader : info.readers) {
    write_name(out, core_.schema.systems[reader].name, {});
    out.put(static_cast<std::uint32_t>(queue.window(reader).first - oldest));
  }
  for (std::uint64_t number = oldest; number != end; ++number) {
    write_values(out, info.type, {queue.at(number)});
  }
}

void Writer::write_inbox(io::ByteWriter& out, const Inbox& inbox) {
  const EventInfo& info = inbox.info();
  out.put(StoreCode::inbox);
  write_name(out, info.name, info.was);
  write_type(out, info.type);

  out.put(inbox.size());
  inbox.addressees().for_each([&](Slot slot) {
    inbox.for_each(slot, [&](const std::byte* /*message*/) { out.put(slot); });
  });
  inbox.addressees().for_each([&](Slot slot) {
    inbox.for_each(slot,
                   [&](const std::byte* message) { write_values(out, info.type, {message}); });
  });
}

void Writer::write_list(io::ByteWriter& out, const ListStore& list) {
  out.put(StoreCode::list);
  write_name(out, list.info().name, list.info().was);

  const std::uint32_t members = list.members().count();
  out.put(members);
  if (out.is_counting()) {
    out.count(std::uint64_t{members} * 2 * sizeof(Slot));
    return;
  }
  list.owners().for_each([&](Slot owner) {
    list.for_each_member(owner, [&](Slot member) {
      out.put(member);
      out.put(owner);
    });
  });
}

}  // namespace kiln::detail::save
