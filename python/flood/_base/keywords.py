"""Lets several functions share one definition of their keyword parameters."""

import functools
import inspect
from collections.abc import Callable, Mapping
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])


def spelling_out(keywords: type, defaults: Mapping[str, object]) -> Callable[[Function], Function]:
    """A decorator for a function whose last parameter is `**name: Unpack[keywords]`.

    The function then shows each keyword with its default in `help`, and refuses any other.
    """
    shared = [
        inspect.Parameter(
            name, inspect.Parameter.KEYWORD_ONLY, default=defaults[name], annotation=annotation
        )
        for name, annotation in keywords.__annotations__.items()
    ]

    def decorate(function: Function) -> Function:
        written = inspect.signature(function)
        *own, _ = written.parameters.values()
        signature = written.replace(parameters=[*own, *shared])

        @functools.wraps(function)
        def checked(*arguments: Any, **given: Any) -> Any:
            for name in given:
                if name not in signature.parameters:
                    called = function.__qualname__
                    raise TypeError(f"{called}() got an unexpected keyword argument {name!r}")
            return function(*arguments, **given)

        vars(checked)["__signature__"] = signature
        return cast(Function, checked)

    return decorate
