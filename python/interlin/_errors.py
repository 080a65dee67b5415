"""Words pybind11's complaints about arguments for those who called the package."""

import functools
import inspect
import re
from collections.abc import Callable, Iterator
from typing import Any, TypeVar, cast

from . import _core

Function = TypeVar("Function", bound=Callable[..., Any])

_MISMATCH = re.compile(
    r"\w*\(\): incompatible \w+ arguments\..*?1\. [\w.]*\((?P<wanted>.*?)\)(?: ->|\n)"
    r".*?Invoked with: (?P<found>.*)",
    re.DOTALL,
)
_OWN_OBJECT = re.compile(r"(, )?<interlin\._core\.\w+ object at \w+>")
_OWN_PARAMETER = re.compile(
    r"(, )?\w+: (Union\[interlin[^]]*]|interlin[\w.]+( \| [\w.]+)*)|\barg\d+: "
)
# How pybind11 3 adorns the names of types.
_ADORNMENT = re.compile(r" \| typing\.SupportsIndex|typing\.Supports|collections\.abc\.")


def checked(function: Function) -> Function:
    """For every public function. An argument that the library cannot take is a `UsageError`."""

    def call(*arguments: object, **options: object) -> object:
        try:
            return function(*arguments, **options)
        except TypeError as error:
            raise _reworded(error, function) from error.__cause__

    def iterate(*arguments: object, **options: object) -> Iterator[object]:
        try:
            yield from function(*arguments, **options)
        except TypeError as error:
            raise _reworded(error, function) from error.__cause__

    wrapper = iterate if inspect.isgeneratorfunction(function) else call
    return cast(Function, functools.wraps(function)(wrapper))


class Checked:
    """The base of every public class. Its constructor and its public methods are `checked`."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        for name, member in list(vars(cls).items()):
            if name.startswith("_") and name != "__init__":
                continue
            if isinstance(member, classmethod):
                setattr(cls, name, classmethod(checked(member.__func__)))
            elif inspect.isfunction(member):
                setattr(cls, name, checked(member))


def _reworded(error: TypeError, function: Callable[..., object]) -> Exception:
    mismatch = _MISMATCH.match(str(error))
    if mismatch is None:
        return error
    found = _OWN_OBJECT.sub("", mismatch["found"]).strip(", ")
    wanted = _ADORNMENT.sub("", _OWN_PARAMETER.sub("", mismatch["wanted"])).strip(", ")
    message = f"{function.__qualname__.removesuffix('.__init__')}() cannot use {found:.200}"
    if re.search(r"\\ud[89a-f]", found):
        return _core.UsageError(f"{message}; a lone surrogate is not text, so decode it again")
    if wanted and len(wanted) < 100:
        message += f" as {wanted.lower()}"
    return _core.UsageError(f"{message}; a value has the wrong type or is out of range")
