"""Finds and starts Nim Arena, for a program that no referee has started."""

from __future__ import annotations

import atexit
import os
import shutil
import subprocess
import stat
import sys
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path
from threading import RLock
from typing import Optional, Sequence

from ._link import Link, SetupError

_JAR_PLACES = ("nimarena.jar", "tournaments/target/nimarena.jar")


def find_jar() -> Path:
    """The jar that NIMARENA_JAR names, or else the nearest to the working folder, the script or the launcher."""
    named = os.environ.get("NIMARENA_JAR")
    if named:
        if not Path(named).is_file():
            raise SetupError(f"nimarena.jar is missing: NIMARENA_JAR is {named}, and there is no such file")
        return Path(named).resolve()
    programs = [Path(program).resolve() for program in (*sys.argv[:1], shutil.which("nimarena")) if program]
    above = [folder for start in (Path.cwd(), *programs) for folder in start.parents if not _is_shared(folder)]
    for folder in (Path.cwd(), *above):
        for place in _JAR_PLACES:
            if os.path.isfile(folder / place):
                return folder / place
    raise SetupError(
        f"nimarena.jar is missing: put it in {Path.cwd()} or a folder above, or set NIMARENA_JAR to its path"
    )


def _is_shared(folder: Path) -> bool:
    """Whether it is a folder like /tmp, where another user may have left a jar for us to run."""
    return os.path.isdir(folder) and bool(folder.stat().st_mode & stat.S_ISVTX)


def find_java() -> str:
    """The Java of JAVA_HOME, or else that on the PATH."""
    home = os.environ.get("JAVA_HOME")
    java = (home and shutil.which("java", path=os.path.join(home, "bin"))) or shutil.which("java")
    if not java:
        raise SetupError("Java is missing: install JDK 17 or later, and put it on the PATH or set JAVA_HOME")
    return java


class Arena:
    """A `nimarena rules` process, which starts with the first question and ends with this program."""

    def __init__(self) -> None:
        self._lock = RLock()
        self._plugins: list[str] = []
        self._link: Optional[Link] = None
        self._running = ExitStack()
        self._owner = os.getpid()

    def add_plugin(self, plugin: str) -> None:
        """Has it know the games of this plug-in too."""
        with self._lock:
            if plugin not in self._plugins:
                self.stop()
                self._plugins.append(plugin)
                try:
                    self._link = self._start()
                except SetupError:
                    self._plugins.pop()
                    raise

    def ask(self, question: Sequence[str]) -> list[str]:
        with self._lock:
            if self._owner != os.getpid():  # A forked process leaves its parent's Java alone, and starts its own.
                self._owner, self._link, self._running = os.getpid(), None, ExitStack()
            self._link = self._link or self._start()
            try:
                return self._link.ask(question)
            except (SetupError, BrokenPipeError):
                self.stop()
                raise SetupError("Nim Arena stopped before it answered; the next question starts it again") from None

    def stop(self) -> None:
        self._link = None
        if self._owner == os.getpid():
            with suppress(OSError):
                self._running.close()

    def _start(self) -> Link:
        java, jar = find_java(), find_jar()
        errors = self._running.enter_context(tempfile.TemporaryFile())
        process = subprocess.Popen(
            [java, "-XX:+UseSerialGC", "-Xmx512m", "-jar", str(jar), "rules"]
            + [f"--plugin={plugin}" for plugin in self._plugins],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=errors,
            start_new_session=True,  # Ctrl-C is for the student's search.
        )
        self._running.enter_context(process)
        self._running.callback(process.kill)
        assert process.stdin and process.stdout
        link = Link(process.stdout, process.stdin)
        try:
            link.ask(["variant", "nim"])
        except (SetupError, OSError):
            errors.seek(0)
            said = errors.read().decode("utf-8", "replace").strip()
            self.stop()
            raise SetupError(f"{java} could not run {jar}, which needs Java 17 or later. It said:\n{said}") from None
        return link


arena = Arena()
atexit.register(arena.stop)
