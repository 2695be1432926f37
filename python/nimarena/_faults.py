"""Words a bot's fault by the student's own files and lines, with no frame of this package."""

from __future__ import annotations

import os
import sys
from types import FrameType
from typing import Optional

_OURS = os.path.dirname(os.path.dirname(os.path.abspath(__file__))) + os.sep
_STANDARD_LIBRARY = os.path.dirname(os.__file__) + os.sep
_FRAMES_AT_EACH_END = 8
_LONGEST_REASON = 400
_LONGEST_TRACE = 6_000

_folder = ""


class Fault(Exception):
    """What loses the game. Its reason starts with a place: "bot.py, line 7: " or "bot.ipynb, cell 2, line 7: "."""

    def __init__(self, ending: str, reason: str, move: str = "", trace: str = "") -> None:
        super().__init__(reason)
        self.ending = ending
        self.reason = reason[:_LONGEST_REASON]
        self.move = move[:_LONGEST_REASON]
        self.trace = trace[:_LONGEST_TRACE]


def set_folder(folder: str) -> None:
    """Files are named from the bot's folder, wherever the referee has put that."""
    global _folder
    _folder = os.path.join(folder, "")


def is_students(file: str) -> bool:
    return not (_is_hidden(file) or file.startswith((_STANDARD_LIBRARY, "<")) or "-packages" + os.sep in file)


def place(file: str, line: Optional[int]) -> str:
    return f"{_short(file)}, line {line}" if line else _short(file)


def whereabouts(innermost: FrameType) -> str:
    """The student's innermost calls in a running thread."""
    lines: list[str] = []
    frame: Optional[FrameType] = innermost
    while frame and len(lines) < _FRAMES_AT_EACH_END:
        if is_students(frame.f_code.co_filename):
            lines.append(f"\tat {place(frame.f_code.co_filename, frame.f_lineno)}, in {frame.f_code.co_name}\n")
        frame = frame.f_back
    return "".join(lines)


def fault_of(error: BaseException, bot: str) -> Fault:
    """The fault of the bot with this file name, whose code has raised the error."""
    sys.setprofile(None)
    if isinstance(error, Fault):
        return error
    # A student's file may be named like a module that is needed from here on.
    sys.path[:] = [folder for folder in sys.path if os.path.join(folder, "") != _folder]
    import traceback

    calls = [
        traceback.FrameSummary(frame.f_code.co_filename, line, frame.f_code.co_name, lookup_line=False)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if not _is_hidden(frame.f_code.co_filename)
    ]
    places = [place(call.filename, call.lineno) for call in calls if is_students(call.filename)]
    if isinstance(error, SyntaxError) and error.filename and is_students(error.filename):
        places.append(place(error.filename, error.lineno))
    steps = [f"  {place(call.filename, call.lineno)}, in {call.name}\n    {call.line or ''}".rstrip() for call in calls]
    if len(steps) > 2 * _FRAMES_AT_EACH_END:
        left_out = len(steps) - 2 * _FRAMES_AT_EACH_END
        steps[_FRAMES_AT_EACH_END:-_FRAMES_AT_EACH_END] = [f"  ... and {left_out} calls between these"]
    last_words = "".join(traceback.format_exception_only(type(error), error))
    return Fault(
        "out-of-memory" if isinstance(error, MemoryError) else "crash",
        f"{places[-1] if places else bot}: {_headline(error)}",
        trace="\n".join([*steps, last_words.replace(_folder, "").replace("nimarena._link.", "")]),
    )


def _headline(error: BaseException) -> str:
    if isinstance(error, RecursionError):
        return (
            f"RecursionError: calls went over {sys.getrecursionlimit()} deep; check that the recursion ends,"
            " or raise the limit with sys.setrecursionlimit"
        )
    if isinstance(error, SystemExit):
        return 'the bot exited; put code that is for your own runs under \'if __name__ == "__main__":\''
    if isinstance(error, EOFError) and "reading a line" in str(error):
        return 'EOFError: a bot has no input; put code that is for your own runs under \'if __name__ == "__main__":\''
    message = (error.msg if isinstance(error, SyntaxError) else str(error)) or ""
    headline = ": ".join([type(error).__name__, *message.replace(_folder, "").splitlines()[:1]])
    if isinstance(error, ModuleNotFoundError):
        return headline + "; it is neither among the bot's files nor installed for this Python"
    import nimarena

    return next(
        (f"{headline}; write 'from nimarena import {name}'" for name in nimarena.__all__ if _lacks(error, name)),
        headline,
    )


def _lacks(error: BaseException, name: str) -> bool:
    return isinstance(error, NameError) and f"name '{name}' is not defined" in str(error)


def _is_hidden(file: str) -> bool:
    return file.startswith((_OURS, "<frozen importlib"))


def _short(file: str) -> str:
    return file.removeprefix(_folder).removeprefix(_STANDARD_LIBRARY).replace(os.sep, "/")
