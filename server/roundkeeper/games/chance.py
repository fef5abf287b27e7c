"""The source of chance in real games."""

import secrets


class RealChance:
    """Dice and ids from the operating system's random source."""

    def die(self, sides: int) -> int:
        return secrets.randbelow(sides) + 1

    def token(self) -> str:
        return secrets.token_hex(8)
