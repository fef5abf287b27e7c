from typing import Protocol


class Players(Protocol):
    pass
