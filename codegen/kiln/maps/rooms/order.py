"""Puts a room's spawns in an order in which links can be filled."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from kiln.maps.rooms.model import Spawn


def in_order(spawns: Sequence[Spawn]) -> tuple[tuple[Spawn, ...], int]:
    """Also gives how many are urgent: those of high priority and their targets, which lead."""
    by_id = {spawn.object_id: spawn for spawn in spawns}
    links = {key: spawn.links for key, spawn in by_id.items()}
    done: set[int] = set()
    urgent = list(_targets_first((x.object_id for x in spawns if x.high_priority), links, done))
    order = [*urgent, *_targets_first(by_id, links, done)]
    return tuple(by_id[key] for key in order), len(urgent)


def _targets_first(
    roots: Iterable[int], links: Mapping[int, Sequence[int]], done: set[int]
) -> Iterator[int]:
    """Gabow's search, in which a cycle comes out whole. Chains may be too long for recursion."""
    waiting: list[int] = []
    position: dict[int, int] = {}  # in `waiting`
    cycle_starts: list[int] = []
    path: list[tuple[int | None, Iterator[int]]] = [(None, iter(roots))]
    while path:
        node, targets = path[-1]
        target = next(targets, None)
        if target is None:
            path.pop()
            if node is not None and cycle_starts[-1] == position[node]:
                start = cycle_starts.pop()
                done.update(waiting[start:])
                yield from waiting[start:]
                del waiting[start:]
        elif target in done:
            continue
        elif target in position:
            while cycle_starts[-1] > position[target]:
                cycle_starts.pop()
        else:
            position[target] = len(waiting)
            cycle_starts.append(len(waiting))
            waiting.append(target)
            path.append((target, iter(links[target])))
