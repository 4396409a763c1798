"""Unpacks an archive into one folder, and nowhere else."""

import errno
import lzma
import tarfile
import zipfile
import zlib
from pathlib import Path, PureWindowsPath

from tiltyard.errors import Conflict, is_disk_full

_FIX = "Nothing was installed from it. If you set engine_mirror, check what it serves."
_DAMAGE = (
    tarfile.TarError,
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    EOFError,
    KeyError,
    ValueError,
    RuntimeError,
)
# Damage gives OSError too: a wrong checksum, a seek before the start, a name that no file can have.
_DISKS_FAULT = (errno.EACCES, errno.EPERM, errno.EROFS, errno.EIO)


def unpack(archive: Path, folder: Path) -> None:
    try:
        (_unzip if archive.suffix == ".zip" else _untar)(archive, folder)
    except (*_DAMAGE, OSError) as error:
        if isinstance(error, OSError) and (is_disk_full(error) or error.errno in _DISKS_FAULT):
            raise
        raise Conflict("bad_archive", f"{archive.name} can't be unpacked: {error}.", _FIX) from None


def _unzip(archive: Path, folder: Path) -> None:
    with zipfile.ZipFile(archive) as opened:
        for name in opened.namelist():
            _check(name)
        opened.extractall(folder)


def _untar(archive: Path, folder: Path) -> None:
    if not hasattr(tarfile, "data_filter"):
        raise Conflict("old_python", "this Python can't unpack archives safely.", "Use Python 3.11.4 or later.")
    with tarfile.open(archive) as opened:
        opened.extractall(folder, filter=_without_top_folder)


def _without_top_folder(member: tarfile.TarInfo, folder: str) -> tarfile.TarInfo | None:
    """A build and its CUDA libraries each come in a folder of their own, but must end up side by side."""
    _check(member.name)
    if member.issym() or member.islnk():
        _check(member.linkname)
    if not (name := member.name.partition("/")[2]):
        return None
    target = member.linkname.partition("/")[2] if member.islnk() else member.linkname
    _check(name)
    return tarfile.data_filter(member.replace(name=name, linkname=target), folder)


def _check(name: str) -> None:
    # A Windows path knows both kinds of slash, and drives.
    path = PureWindowsPath(name)
    if path.anchor or ".." in path.parts:
        raise tarfile.TarError(f"{name!r} leads out of its folder")
