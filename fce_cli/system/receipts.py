"""Know for certain that a file is as fce wrote it, from a digest in the user's cache folder."""

import os
from contextlib import suppress
from hashlib import file_digest, sha256
from pathlib import Path


def keep_receipt(path: Path) -> None:
    """If that fails, the file is only copied once more than it need be."""
    with suppress(OSError):
        receipt = _receipt_for(path)
        receipt.parent.mkdir(parents=True, exist_ok=True)
        receipt.write_bytes(_digest(path))


def is_untouched(path: Path) -> bool:
    try:
        return _receipt_for(path).read_bytes() == _digest(path)
    except OSError:
        return False


def _receipt_for(path: Path) -> Path:
    from platformdirs import user_cache_path  # slow to import, and most calls write no file

    name = sha256(os.fsencode(path)).hexdigest()
    return user_cache_path("fce", appauthor=False) / "results" / name


def _digest(path: Path) -> bytes:
    with path.open("rb") as file:
        return file_digest(file, "sha256").digest()
