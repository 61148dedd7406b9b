"""One model: where it is served, and how it is called."""

from msgspec import Struct


class Model(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    name: str
    base_url: str | None = None
    api_key_env: str | None = None
