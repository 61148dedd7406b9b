"""A pack: one input of an eval."""

from msgspec import Struct

from pytest_tdrs import files

PACK_LIMIT = 2 * files.MEGABYTE


# Compared and hashed by identity, so that work on a pack can be cached on it.
class TextPack(Struct, frozen=True, eq=False, kw_only=True):
    """It carries no path, case or family, because arms receive it."""

    request: str
    """Its id, which is its file's name without `.txt`."""
    text: str
    account: str = ""
    """Whose it is, for `local_only_accounts`."""

    def __repr__(self) -> str:
        return f"<Pack {self.request}>"
