"""A frozen dataclass that costs nothing until it is used as one.

Importing `dataclasses` is a fifth of a short script's time, and reading fields does not need it.
"""

import threading
from typing import Any, TypeVar, dataclass_transform

Record = TypeVar("Record")

_GENERATED = (
    *("__init__", "__repr__", "__eq__", "__hash__", "__setattr__", "__delattr__", "__replace__"),
    *("__match_args__", "__dataclass_fields__", "__dataclass_params__"),
    "__signature__",  # Never generated, but `inspect` asks for it before it reads `__init__`.
)
_generating = threading.Lock()


@dataclass_transform(frozen_default=True)
class LateDataclass:
    """A class derived from this becomes `@dataclass(frozen=True)` when that first matters."""


def record_of(kind: type[Record], **fields: object) -> Record:
    """An instance of a late dataclass, made without its `__init__`."""
    record = object.__new__(kind)
    vars(record).update(fields)
    return record


class _Placeholder:
    """Stands in for one thing that `dataclass` generates, until the real one hides it."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __get__(self, instance: object, owner: type) -> Any:
        if owner is not LateDataclass:
            import dataclasses

            derived = owner.__mro__[owner.__mro__.index(LateDataclass) - 1]
            with _generating:
                if "__dataclass_fields__" not in vars(derived):
                    dataclasses.dataclass(frozen=True)(derived)
            if self._name in vars(derived):
                return getattr(derived if instance is None else instance, self._name)
        raise AttributeError(self._name)


for _name in _GENERATED:
    setattr(LateDataclass, _name, _Placeholder(_name))
