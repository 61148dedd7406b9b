"""Detached Ed25519 signatures, and the rule that a ledger has one signer."""

from base64 import b64decode, b64encode
from pathlib import Path

from cryptography.exceptions import InvalidSignature, UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from pytest_tdrs import files
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.git import ask_git
from pytest_tdrs.harness.ledger.chain import (
    PUBLIC_KEY,
    SIGNATURE,
    Broken,
    Chain,
    Entry,
    read_shaped,
)
from pytest_tdrs.harness.ledger.records import Body


class SigningKey:
    def __init__(self, path: Path, root: Path) -> None:
        repository = Path(ask_git(root, "rev-parse", "--show-toplevel") or root)
        if path.resolve().is_relative_to(repository.resolve()):
            raise TdrsError(
                "the private key is inside the repository, where it could be committed",
                where=files.shown(path),
                advice="Move it outside.",
            )
        try:
            key = serialization.load_pem_private_key(_pem(path), password=None)
        except (ValueError, TypeError, UnsupportedAlgorithm):
            key = None
        if not isinstance(key, Ed25519PrivateKey):
            raise TdrsError(
                "this is not an unencrypted Ed25519 private key in PEM",
                where=files.shown(path),
                advice="To make one: openssl genpkey -algorithm ed25519 -out FILE",
            )
        self._key = key
        self.signer = _signer(key.public_key())

    def sign(self, content: bytes) -> bytes:
        """In base64, which no conversion of line endings can harm."""
        return b64encode(self._key.sign(content)) + b"\n"


def read_signer(path: Path) -> str:
    try:
        key = serialization.load_pem_public_key(_pem(path))
    except (ValueError, UnsupportedAlgorithm):
        key = None
    if not isinstance(key, Ed25519PublicKey):
        raise TdrsError(
            "this is not an Ed25519 public key in PEM",
            where=files.shown(path),
            advice="To get it from the private key: openssl pkey -in PRIVATE -pubout",
        )
    return _signer(key)


def as_pem(signer: str) -> str:
    return f"-----BEGIN PUBLIC KEY-----\n{signer}\n-----END PUBLIC KEY-----\n"


def fingerprint(signer: str) -> str:
    return files.digest(b64decode(signer))


def check_signatures(chain: Chain, trusted: str | None = None) -> str | None:
    """Returns the signer. Every record from the first signed one to the last must be its own."""
    signed = next((entry for entry in chain.entries if entry.record.signer), None)
    kept = chain.folder / PUBLIC_KEY
    # A crash may come between the first signed record and the key's file.
    own = _kept_key(kept) if kept.exists() or signed in chain.under_head else None
    signer = trusted or own or (signed and signed.record.signer)
    if not signer:
        return None
    whose = "the key given" if trusted else f"the key in {PUBLIC_KEY}"
    # If there is a key but no signed record, the last record is named as the fault.
    must_be_signed = chain.entries[signed.record.number - 1 :] if signed else chain.entries[-1:]
    for entry in must_be_signed:
        if entry.record.signer != signer:
            how = "signed by another key" if entry.record.signer else "unsigned"
            raise Broken(f"it should be signed by {whose}, but is {how}", entry.path, advice=None)
        _check_signature(entry, signer)
    if own not in (None, signer):
        raise Broken("this is not the key that signed the records", kept)
    return signer


def _kept_key(path: Path) -> str:
    """A PEM parser would pass over whatever is around it."""
    return read_shaped(path, " ".join(as_pem("([A-Za-z0-9+/]{59}=)").split()), "public key")[1]


def _check_signature(entry: Entry[Body], signer: str) -> None:
    found = read_shaped(entry.folder / SIGNATURE, r"([A-Za-z0-9+/] ?){86}==", "signature")
    key = serialization.load_der_public_key(b64decode(signer))
    assert isinstance(key, Ed25519PublicKey)
    try:
        key.verify(b64decode(found[0]), entry.content)
    except InvalidSignature:
        raise Broken(f"the signature in {SIGNATURE} does not hold for it", entry.path) from None


def _signer(key: Ed25519PublicKey) -> str:
    der = key.public_bytes(
        serialization.Encoding.DER, serialization.PublicFormat.SubjectPublicKeyInfo
    )
    return b64encode(der).decode()


def _pem(path: Path) -> bytes:
    return files.read_text(path, limit=files.MEGABYTE).encode()
