"""Loads a student's code, calls its choose(turn), and checks what comes back."""

from __future__ import annotations

import os
import sys
from types import CodeType, FrameType, FunctionType, ModuleType
from typing import Callable, Optional

from ._faults import Fault, is_students, place, set_folder
from ._move import Move
from ._position import Position
from ._turn import Turn

_TAKES_ANY_NUMBER = 0x04  # inspect.CO_VARARGS, whose module is slow to import.


class Bot:
    """The function choose(turn) of a file or a notebook."""

    def __init__(self, path: str) -> None:
        self._name = os.path.basename(path)
        self._frame: Optional[FrameType] = None
        self._choose = self._find_choose(_load(os.path.abspath(path)))

    def choose(self, turn: Turn) -> str:
        """The text of its move, which is legal."""
        position = turn.position
        self._frame = None
        sys.setprofile(self._keep_frame)
        try:
            move = self._choose(turn)
        except TypeError as error:
            if self._frame is None:
                raise Fault("crash", f"{self._place()}: choose can't be called as choose(turn): {error}") from None
            raise
        if not isinstance(move, (Move, str)):
            raise Fault("illegal-move", f"{self._place()}: {_not_a_move(move)}")
        text = str(move).replace("\n", " ")
        objection = position.why_illegal(text[:60_000])
        if objection is not None:
            raise Fault("illegal-move", f"{self._place()}: {objection}", move=text)
        return text

    def _keep_frame(self, frame: FrameType, event: str, argument: object) -> None:
        """The frame of choose later tells the line that it returned from. This hook is gone before its first line."""
        if event == "call":
            self._frame = frame
            sys.setprofile(None)

    def _place(self) -> str:
        if self._frame and is_students(self._frame.f_code.co_filename):
            return place(self._frame.f_code.co_filename, self._frame.f_lineno)
        code = _code_of(self._choose)
        return place(code.co_filename, code.co_firstlineno) if code else self._name

    def _find_choose(self, module: ModuleType) -> Callable[[Turn], object]:
        choose: Optional[Callable[[Turn], object]] = getattr(module, "choose", None)
        if not callable(choose):
            raise Fault("crash", self._why_no_choose(module))
        if isinstance(choose, FunctionType):
            code = choose.__code__
            needed = code.co_argcount - len(choose.__defaults__ or ())
            if needed > 1 or not (code.co_argcount or code.co_flags & _TAKES_ANY_NUMBER):
                raise Fault(
                    "crash",
                    f"{place(code.co_filename, code.co_firstlineno)}: choose must take one argument, as in"
                    f" 'def choose(turn):', but it takes ({', '.join(code.co_varnames[:code.co_argcount])})",
                )
        return choose

    def _why_no_choose(self, module: ModuleType) -> str:
        for value in vars(module).values():
            code = _code_of(vars(value).get("choose")) if isinstance(value, type) else None
            if code and is_students(code.co_filename):
                return (
                    f"{place(code.co_filename, code.co_firstlineno)}: choose is inside the class {value.__name__};"
                    " a bot needs 'def choose(turn):' at the left margin, which may call it"
                )
        return f"{self._name} has no function choose; write 'def choose(turn):' at the left margin"


def _load(path: str) -> ModuleType:
    """Runs it as an import would, so whatever is under `if __name__ == "__main__":` is passed over."""
    folder, file = os.path.split(path)
    name, ending = os.path.splitext(file)
    module = ModuleType(name if name.isidentifier() and name not in sys.modules else "__bot__")
    module.__file__ = path
    set_folder(folder)
    with open(path, "rb") as source:
        content = source.read()
    if ending.lower() == ".ipynb":
        from ._notebook import cells_of

        cells = cells_of(content, file, module)
    elif b"\0" in content:
        raise Fault("crash", f"{file} is not text that Python can read; it may be in UTF-16, so save it as UTF-8")
    else:
        cells = [compile(content, path, "exec", dont_inherit=True)]
    sys.modules[module.__name__] = module
    sys.argv = [path]
    sys.path.insert(0, folder)
    for cell in cells:
        exec(cell, vars(module))
    return module


def _code_of(function: object) -> Optional[CodeType]:
    function = getattr(function, "__wrapped__", getattr(function, "__func__", function))
    return function.__code__ if isinstance(function, FunctionType) else None


def _not_a_move(value: object) -> str:
    if value is None:
        return "choose returned None; it must return a move on every path, in a lost position too"
    if isinstance(value, Position):
        return "choose returned a position; return the move that leads there, which is one of turn.position.moves()"
    if isinstance(value, (tuple, list)) and len(value) == 2 and all(isinstance(item, int) for item in value):
        advice = f"write 'from nimarena import take', and return take({value[0]}, {value[1]})"
    else:
        advice = "return one of turn.position.moves(), or take(pile, count)"
    return f"choose returned the {type(value).__name__} {value!r:.80}, which is not a move; {advice}"
