"""Realistic bugs to plant, one at a time. Each replaces text that stands once in its file."""

from dataclasses import dataclass

ENTITIES = "runtime/core/src/entities"
STATE = "runtime/core/src/state"
STORES = "runtime/core/src/stores"
SAMPLE = "tests/mutants/sample"


@dataclass(frozen=True)
class Bug:
    name: str
    old: str
    new: str = ""


BUGS = {
    f"{ENTITIES}/journal.cpp": [
        Bug(
            "an uncommitted transaction is not rolled back",
            "if (open_) roll_back();",
            "if (open_) close();",
        ),
        Bug(
            "a failed commit keeps its work",
            "    roll_back();\n    return",
            "    close();\n    return",
        ),
        Bug(
            "a transaction overlooks an exception",
            'outcome_ = Error{"a step of the transaction threw an exception"};',
        ),
        Bug("a transaction overlooks a failed add", "if (!step) outcome_ = step;"),
        Bug(
            "a rollback forgets children",
            "slot = core_.lists[children_list].next_in_tree(root, slot)",
            "slot = none",
        ),
    ],
    f"{ENTITIES}/components.cpp": [
        Bug(
            "a refused add keeps its component",
            "if (!accepted) take_away(core, component, slot, Reuse::at_once);",
        ),
        Bug("a refused add reports success", "if (!accepted) return core.failure;"),
        Bug("remove skips on_removed", "    withdraw(core, store, slot);\n"),
    ],
    f"{ENTITIES}/cloning.cpp": [
        Bug("a refused clone is not undone", "if (!complete) undo_creation(core, copy);"),
        Bug("a clone overfills a pool", "count_in(core.components[pool].present)", "0"),
    ],
    f"{ENTITIES}/hooks.cpp": [
        Bug("a real refusal from on_added is ignored", "if (!added) {", "if (false) {"),
        Bug(
            "on_removed is never called",
            "store.hooks->removed(*store.hooks, core.world, core.entities.handle(slot),",
            "(void)(",
        ),
        Bug(
            "a later hook hides an earlier refusal",
            "if (accepted_ && is_unannounced",
            "if (is_unannounced",
        ),
        Bug(
            "a restore runs a child's hook before its parent's",
            "  announcer.announce_by_component(is_root);\n  announcer.announce_queue();\n",
        ),
        Bug("on_removed can run twice", "  store.announced.reset(slot);\n"),
    ],
    f"{ENTITIES}/creation.cpp": [
        Bug("a refused creation is not undone", "if (!complete) undo_creation(core, root);"),
        Bug("a failed create_many keeps its first", "index-- > 0;", "index-- > 1;"),
    ],
    f"{ENTITIES}/admission.cpp": [
        Bug("a full store takes one more", "return count <= room;", "return count <= room + 1;"),
    ],
    f"{ENTITIES}/destruction.cpp": [
        Bug("destroy keeps pool items", "if (store.present.test(slot)) store.detach(slot, reuse);"),
        Bug("destroy keeps links", "list.isolate(slot);", ";"),
        Bug("destroy spares children", "if (!list.info().destroys_members) continue;", "continue;"),
        Bug(
            "destroy skips the children's hooks",
            "core.components[id], dying);",
            "core.components[id], slot);",
        ),
    ],
    f"{STORES}/component_store.cpp": [
        Bug("a pool item is never freed", "    pool_.free(item);\n"),
        Bug(
            "a restore keeps a hook's stale handle",
            "return info->hooks != none && info->type.has_transients;",
            "return false;",
        ),
        Bug(
            "compaction loses track of hooks",
            "if (hooks != nullptr) announced.swap_all(partners, [](Slot /*slot*/) {});",
        ),
    ],
    f"{STATE}/snapshot.cpp": [
        Bug("a restore skips on_removed", "  withdraw_all(world);\n"),
        Bug("a restore skips on_added", "return announce_all(world);", "return {};"),
        Bug("a snapshot forgets lists", "to.lists[id].copy_from(from.lists[id], blocks);", ";"),
    ],
    f"{STATE}/compaction.cpp": [
        Bug("compaction leaves entity fields stale", "  remap_fields(core, map);\n")
    ],
    f"{STATE}/world.cpp": [Bug("the end of a world skips on_removed", "  withdraw_all(*core);\n")],
    "runtime/core/src/systems/events.cpp": [
        Bug(
            "a refused event is queued all the same",
            "  const Error full{",
            "  store.push(event);\n  const Error full{",
        ),
    ],
    "runtime/save/src/load.cpp": [Bug("a load skips on_removed", "  withdraw_all(core);\n")],
    f"{SAMPLE}/hooks.cpp": [
        Bug(
            "on_removed forgets to release what on_added took", "  engine::bodies.close(body.id);\n"
        ),
        Bug(
            "on_added leaks when its second step fails",
            "  engine::channels.close(music.channel);\n  return",
            "  return",
        ),
        Bug(
            "on_removed releases twice",
            "  std::fclose(music.score);\n",
            "  std::fclose(music.score);\n  engine::channels.close(music.channel);\n",
        ),
        Bug("on_removed leaves a file open", "  std::fclose(music.score);\n"),
        Bug("on_removed leaks memory", "  delete[] poster.pixels;\n"),
    ],
    f"{SAMPLE}/systems.cpp": [
        Bug(
            "a system does not check a creation",
            "if (const auto carousel = create(prefab::Carousel{})) get<Ride>(*carousel)",
            "get<Ride>(*create(prefab::Carousel{}))",
        ),
        Bug(
            "a system returns early without releasing",
            "->turns = 1;\n",
            "->turns = 1;\n  else return;\n",
        ),
        Bug(
            "a system counts what it failed to make",
            "if (tx.commit()) ++books.admitted;",
            "(void)tx.commit();\n  ++books.admitted;",
        ),
        Bug(
            "a system leaves an entity half made",
            "tx.add(tx.create(prefab::Visitor{}), Ticket{});",
            "(void)add(tx.create(prefab::Visitor{}), Ticket{});",
        ),
        Bug(
            "a system does not check a send",
            "if (visitor.invited || !send(entity, Invitation{})) return;",
            "if (visitor.invited) return;\n    (void)send(entity, Invitation{});",
        ),
        Bug(
            "a system does not check an emit",
            "visitor.age > 40 && emit(Left{})",
            "visitor.age > 40 && ((void)emit(Left{}), true)",
        ),
    ],
    f"{SAMPLE}/fair.yaml": [
        Bug(
            "a hook keeps its handle in a field that is saved",
            "channel: {type: i32, transient: true}",
            "channel: i32",
        ),
    ],
}
