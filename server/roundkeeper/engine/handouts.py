from typing import Protocol


class Handouts(Protocol):
    pass
