"""Sets how passwords are hashed."""

import threading

from django.contrib.auth.hashers import Argon2PasswordHasher

# A worker has about one core, so hashing several at once would only take more memory.
_hashing = threading.Lock()


class Argon2Hasher(Argon2PasswordHasher):
    """Uses OWASP's parameters. At Django's 100 MiB a hash, many logins exhaust a small server."""

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1

    def encode(self, password: str, salt: str) -> str:
        with _hashing:
            return super().encode(password, salt)

    def verify(self, password: str, encoded: str) -> bool:
        with _hashing:
            return super().verify(password, encoded)
