"""Puts rendered files on disk: only those that changed, and all of them or none."""

from __future__ import annotations

import contextlib
import errno
import json
import os
import shutil
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from pathlib import Path, PurePosixPath

RECORD_NAME = ".kiln-files"


@dataclass(frozen=True)
class Output:
    """What one schema wrote. Several schemas may share a folder, and so the files of a module."""

    schema: str
    namespace: str
    files: list[str]

    def replaces(self, other: Output) -> bool:
        # Either one may have been renamed since the last run.
        return self.schema == other.schema or self.namespace == other.namespace


def write_generated(folder: Path, texts: Mapping[str, str], schema: str, namespace: str) -> None:
    """Brings one schema's files in `folder` up to date, deleting those it no longer has."""
    output = Output(schema, namespace, sorted(texts))
    earlier = _read_record(folder)
    outputs = [output, *(other for other in earlier if not output.replaces(other))]
    outputs.sort(key=lambda each: each.namespace)
    owned = {name for each in earlier for name in each.files}
    orphans = owned.difference(*(each.files for each in outputs))

    for name in sorted(texts.keys() - owned):
        _refuse_foreign(folder / name, texts[name])
    record = json.dumps([asdict(each) for each in outputs], indent=1) + "\n"
    write_files(folder, {**texts, RECORD_NAME: record}, delete=sorted(orphans))


def write_files(folder: Path, texts: Mapping[str, str | bytes], delete: Iterable[str] = ()) -> None:
    """Writes every changed file beside its place first, so that a failure changes nothing."""
    made_folders: list[Path] = []
    staged: dict[Path, Path] = {}
    try:
        for name, text in texts.items():
            path, data = folder / name, text.encode() if isinstance(text, str) else text
            if _read(path) == data:
                continue
            _make_folder(path.parent, made_folders)
            staged[path] = path.with_name(f".kiln-{os.getpid()}-{len(staged)}.tmp")
            try:
                staged[path].write_bytes(data)
                if path.exists():
                    shutil.copymode(path, staged[path])
            except OSError as error:
                raise OSError(error.errno, error.strerror, str(path)) from error
        # Deleting comes first: where case is ignored, an old name may be a new one too.
        for name in delete:
            _delete(folder, name)
        for path, temporary in staged.items():
            temporary.replace(path)
    except BaseException:
        for temporary in staged.values():
            with contextlib.suppress(OSError):
                temporary.unlink()
        for made in reversed(made_folders):
            with contextlib.suppress(OSError):
                made.rmdir()
        raise


def write_file(path: Path, data: bytes) -> None:
    """Replaces the file that `path` leads to, whole."""
    if path.exists() and not path.is_file():
        path.write_bytes(data)  # a device or a pipe cannot be replaced
    else:
        write_files(path.resolve().parent, {path.resolve().name: data})


def _read(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None


def _make_folder(path: Path, made: list[Path]) -> None:
    if not path.is_dir():
        _make_folder(path.parent, made)
        path.mkdir(exist_ok=True)
        made.append(path)


def _delete(folder: Path, name: str) -> None:
    (folder / name).unlink(missing_ok=True)
    with contextlib.suppress(OSError):  # stops at the first folder that is not empty
        for parent in PurePosixPath(name).parents[:-1]:
            (folder / parent).rmdir()


def _refuse_foreign(path: Path, text: str) -> None:
    """A file that the record does not list is still Kiln's if it opens with the same banner."""
    present = _read(path)
    if present and present.splitlines()[:1] != text.encode().splitlines()[:1]:
        reason = "Kiln did not write this file and will not replace it; move it away"
        raise FileExistsError(errno.EEXIST, reason, str(path))


def _read_record(folder: Path) -> list[Output]:
    """A damaged record counts as none, which deletes nothing."""
    try:
        outputs = [Output(**entry) for entry in json.loads(_read(folder / RECORD_NAME) or b"[]")]
        sound = all(
            isinstance(output.namespace, str)
            and isinstance(output.files, list)
            and all(map(_stays_inside, output.files))
            for output in outputs
        )
    except (ValueError, TypeError):
        return []
    return outputs if sound else []


def _stays_inside(name: str) -> bool:
    path = Path(name)
    return bool(path.parts) and not path.anchor and ".." not in path.parts
