"""The files of an export, whether it is a folder, a zip or one file. A zip is read in place."""

import codecs
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, TextIO

from reticent.audit.posts import ArchiveError
from reticent.textio import open_text

# What the audit reads of a zip may inflate to 1 GB. Past 32 MB it may not exceed 200 times its packed size either.
MAX_INFLATED, RATIO_FROM, MAX_RATIO = 1 << 30, 32 << 20, 200
# No post comes near this. It bounds the memory that one line or entry can take.
MAX_ENTRY = 2 << 20


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    """Excel's plain "CSV" is in this encoding."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("reticent.windows-1252", _as_windows_1252)


@dataclass(frozen=True)
class File:
    path: PurePosixPath
    open_binary: Callable[[], IO[bytes]]
    size: int = 0
    packed_size: int | None = None

    @property
    def name(self) -> str:
        return self.path.name

    @contextmanager
    def open(self) -> Iterator[TextIO]:
        try:
            with self.open_binary() as binary:
                yield open_text(binary, "reticent.windows-1252")
        except (OSError, EOFError, ValueError, RuntimeError, zipfile.BadZipFile, zlib.error) as error:
            if isinstance(error, ArchiveError):
                raise
            cause = "it has a password; unpack the zip first" if "encrypted" in str(error) else error
            raise ArchiveError(f"Cannot read {self.name}: {cause}.") from None


def lines(text: TextIO, name: str) -> Iterator[str]:
    while line := text.readline(MAX_ENTRY):
        if len(line) == MAX_ENTRY:
            raise ArchiveError(f"{name} has a line of over {MAX_ENTRY >> 20} MB, so it is not a list of posts.")
        yield line


def check_inflation(files: list[File]) -> None:
    """Python's zip reader stops at a member's declared size, so the sizes can be trusted."""
    zipped = [file for file in files if file.packed_size is not None]
    size, packed = sum(file.size for file in zipped), sum(file.packed_size or 0 for file in zipped)
    if size > MAX_INFLATED or size > max(RATIO_FROM, MAX_RATIO * packed):
        raise ArchiveError(
            f"The zip inflates to {size >> 20:,} MB, past the limit of {MAX_INFLATED >> 30} GB or {MAX_RATIO} times "
            "its packed size. If you trust it, unpack it and audit the folder."
        )


def _open_file(path: Path) -> IO[bytes]:
    return path.open("rb")


def on_disk(path: Path) -> list[File]:
    if not path.exists():
        raise ArchiveError(f"There is no file or folder at {path}.")
    found = sorted(each for depth in ("*", "*/*", "*/*/*") for each in path.glob(depth) if each.is_file())
    paths = found if path.is_dir() else [path]
    return [File(PurePosixPath(each.as_posix()), partial(_open_file, each)) for each in paths]


def _open_member(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> IO[bytes]:
    """Python inflates the other methods without a bound on memory, and no site's export uses them."""
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError("it is packed by an unusual method; unpack the zip first")
    return archive.open(info)


def _members(archive: zipfile.ZipFile) -> Iterator[File]:
    for info in archive.infolist():
        if not (info.filename.startswith("__MACOSX") or info.filename.endswith("/")):
            path = PurePosixPath(info.filename.replace("\\", "/"))
            yield File(path, partial(_open_member, archive, info), info.file_size, info.compress_size)


@contextmanager
def opened(files: list[File]) -> Iterator[list[File]]:
    """The files, or if they are one zip, its members."""
    with ExitStack() as stack:
        try:
            binary = stack.enter_context(files[0].open_binary()) if len(files) == 1 else None
            if binary and binary.read(4) in (b"PK\3\4", b"PK\5\6"):
                files = list(_members(stack.enter_context(zipfile.ZipFile(binary))))
        except (zipfile.BadZipFile, NotImplementedError, ValueError):
            raise ArchiveError(f"{files[0].name} is not a whole zip file. Download it again.") from None
        except OSError as error:
            raise ArchiveError(f"Cannot read {files[0].name}: {error.strerror}.") from None
        yield files
