"""The pipes to whoever knows the rules, and the questions that go over them."""

from __future__ import annotations

import os
from threading import RLock
from typing import IO, Callable, Optional, Sequence


class RulesError(ValueError):
    """The rules refuse something, such as an illegal move, a mistyped position or a list of too many moves."""


class SetupError(RuntimeError):
    """The rules can't be reached, as when Java or nimarena.jar is missing."""


def pack(fields: Sequence[str]) -> str:
    """The line that has these fields, which may hold any text."""
    line = "\t".join(fields)
    if line.count("\t") >= len(fields) or "\\" in line or "\n" in line or "\r" in line:
        return "\t".join(
            field.replace("\\", "\\\\").replace("\t", "\\t").replace("\n", "\\n").replace("\r", "\\r")
            for field in fields
        )
    return line


def unpack(line: str) -> list[str]:
    """The fields of a line."""
    fields = line.split("\t")
    if "\\" not in line:
        return fields
    return [
        "\\".join(piece.replace("\\t", "\t").replace("\\n", "\n").replace("\\r", "\r") for piece in field.split("\\\\"))
        for field in fields
    ]


class Link:
    """A pair of pipes. Whoever reads from them holds `lock`."""

    def __init__(self, incoming: IO[bytes], outgoing: IO[bytes]) -> None:
        self.lock = RLock()
        self._incoming = incoming
        self._outgoing = outgoing
        self._asked = 0

    def send(self, line: str) -> None:
        self._outgoing.write((line + "\n").encode("utf-8", "replace"))
        self._outgoing.flush()

    def receive(self) -> Optional[str]:
        """The next line, or None at the end of input."""
        line = self._incoming.readline()
        return line.decode("utf-8", "replace").rstrip("\r\n") if line else None

    def ask(self, question: Sequence[str]) -> list[str]:
        with self.lock:
            self._asked += 1
            number = str(self._asked)
            self.send(f"ask\t{number}\t{pack(question)}")
            # An exception, such as Ctrl-C's, may have left the answer to an earlier question unread.
            while (line := self.receive()) is not None:
                fields = unpack(line)
                if len(fields) > 1 and fields[1] == number:
                    if fields[0] == "answer":
                        return fields[2:]
                    if fields[0] == "refusal":
                        raise RulesError(fields[2])
        raise SetupError("Nim Arena stopped before it answered")


Source = Callable[[Sequence[str]], list[str]]
_source: Optional[Source] = None


def ask(*question: str) -> list[str]:
    """The fields of the answer to a question about the rules."""
    return (_source or _at_home)(question)


def use_referee(link: Link) -> None:
    """Sends all questions to the referee from now on."""
    _use(link.ask)
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=lambda: _use(_in_forked_process))


def has_referee() -> bool:
    return _source is not None


def _use(source: Source) -> None:
    global _source
    _source = source


def _at_home(question: Sequence[str]) -> list[str]:
    from ._home import arena  # A bot in a tournament is spared its imports.

    return arena.ask(question)


def _in_forked_process(question: Sequence[str]) -> list[str]:
    raise SetupError(
        "only a bot's first process can ask about the rules; a bot has one core, so further processes gain nothing"
    )
