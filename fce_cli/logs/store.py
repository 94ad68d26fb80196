"""Write files so that a crash or a full disk leaves the old one or the new one, never half."""

import errno
import os
import stat
from contextlib import suppress
from pathlib import Path


def beside(path: Path, suffix: str) -> Path:
    """A hidden helper file, next to what a symlink points at."""
    real = Path(os.path.realpath(path))
    return real.with_name(f".{real.name}.{suffix}")


def write_whole(path: Path, data: bytes) -> None:
    real, draft = Path(os.path.realpath(path)), beside(path, "tmp")
    old = real.stat() if real.exists() else None
    if old and not os.access(real, os.W_OK):
        raise PermissionError(errno.EACCES, "The file is read-only")
    try:
        draft.unlink(missing_ok=True)
        with draft.open("xb") as file:
            if old:
                _keep_permissions(draft, old)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(real)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    # The rename is safe from a power cut only once the folder is on disk. Windows cannot do this.
    with suppress(OSError):
        folder = os.open(real.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _keep_permissions(path: Path, old: os.stat_result) -> None:
    with suppress(OSError, AttributeError):  # not everyone may, and Windows has no owners
        os.chown(path, old.st_uid, old.st_gid)
    with suppress(OSError):  # some drives have no modes
        path.chmod(stat.S_IMODE(old.st_mode))
