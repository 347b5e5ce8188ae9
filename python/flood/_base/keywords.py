"""Lets several functions share one definition of their keyword parameters."""

import functools
from collections.abc import Callable, Mapping
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])


def spelling_out(keywords: type, defaults: Mapping[str, object]) -> Callable[[Function], Function]:
    """A decorator for a function whose last parameter is `**name: Unpack[keywords]`.

    The function then shows each keyword with its default in `help`, and refuses any other.
    """
    shared = {name: defaults[name] for name in keywords.__annotations__}

    def decorate(function: Function) -> Function:
        code = function.__code__
        allowed = {*code.co_varnames[: code.co_argcount + code.co_kwonlyargcount], *shared}

        @functools.wraps(function)
        def checked(*arguments: Any, **given: Any) -> Any:
            for name in given:
                if name not in allowed:
                    called = function.__qualname__
                    raise TypeError(f"{called}() got an unexpected keyword argument {name!r}")
            return function(*arguments, **given)

        vars(checked)["__wrapped__"] = _SpelledOut(function, shared, keywords.__annotations__)
        return cast(Function, checked)

    return decorate


class _SpelledOut:
    """Where `inspect` finds the signature. It is built on demand: `inspect` is slow to import."""

    def __init__(
        self, function: Callable[..., Any], defaults: dict[str, object], types: dict[str, Any]
    ) -> None:
        self.__wrapped__, self._defaults, self._types = function, defaults, types

    def __call__(self, *arguments: Any, **given: Any) -> Any:
        return self.__wrapped__(*arguments, **given)

    @property
    def __signature__(self) -> object:
        from inspect import Parameter, signature

        written = signature(self.__wrapped__)
        *own, _ = written.parameters.values()
        shared = [
            Parameter(name, Parameter.KEYWORD_ONLY, default=default, annotation=self._types[name])
            for name, default in self._defaults.items()
        ]
        return written.replace(parameters=[*own, *shared])
