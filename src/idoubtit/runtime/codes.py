"""Tables' codes, which are short enough to say aloud, and members' secret tokens."""

import hashlib
import secrets
import unicodedata

# Nothing that looks like something else (0 O, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V), and no vowels,
# so that no code is a word.
ALPHABET = "CDFHJKMNPRTWXY3479"
LENGTH = 6
_KEY_DIGITS = 48


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def tidy_code(typed: str) -> str | None:
    """A code in any letter case, with any spaces or punctuation; None if it cannot be one."""
    code = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed[:100]))).upper()
    return code if len(code) == LENGTH and set(code) <= set(ALPHABET) else None


def new_token() -> str:
    return secrets.token_urlsafe(24)


def new_key() -> str:
    """The secret of a private link. It is hex, so `tidy_key` can undo what chat apps do to it."""
    return secrets.token_hex(_KEY_DIGITS // 2)


def tidy_key(typed: str) -> str:
    """A key in any letter case, without whatever has been added to its end."""
    return typed.strip()[:_KEY_DIGITS].lower()


def hashed(token: str) -> str:
    """Tokens are 192 random bits, so a fast hash with no salt is enough."""
    return hashlib.sha256(token.encode()).hexdigest()
