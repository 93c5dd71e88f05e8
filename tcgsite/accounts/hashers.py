"""Sets how passwords are hashed."""

from django.contrib.auth.hashers import Argon2PasswordHasher


class Argon2Hasher(Argon2PasswordHasher):
    """Uses OWASP's parameters. At Django's 100 MiB a hash, many logins exhaust a small server."""

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1
