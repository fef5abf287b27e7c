from typing import Protocol


class Chronicle(Protocol):
    pass
