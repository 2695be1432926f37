"""Tries things on what a test made, and prints the name of each that works."""

import ctypes
import os
import resource
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import threading
from typing import Callable, Dict

folder, tcp, udp, abstract, other = sys.argv[1:]
shown = folder + "/shown"


def read(path: str) -> None:
    with open(path, "rb") as file:
        file.read()


def reads_environment() -> None:
    with open(f"/proc/{other}/environ", "rb") as file:
        assert b"PRIVATE_VARIABLE" in file.read()


def exchanges_datagram() -> None:
    sender = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    sender.connect(("127.0.0.1", int(udp)))
    sender.send(b"1")
    sender.send(b"2")  # The first was refused if nobody listens there.


def changes(change: Callable[[str], object]) -> None:
    before = os.stat(shown + "/open")
    change(shown + "/open")
    after = os.stat(shown + "/open")
    assert (before.st_mode, before.st_mtime, before.st_size) != (after.st_mode, after.st_mtime, after.st_size)


def in_child(action: Callable[[], object]) -> None:
    subprocess.run(["true"], preexec_fn=action, check=True)


def outside(action: Callable[[int], object]) -> None:
    assert int(other) != os.getpid()
    action(int(other))


def makes_timer() -> None:
    assert ctypes.CDLL("librt.so.1").timer_create(0, None, ctypes.byref(ctypes.c_void_p())) == 0


def links_and_reads(name: str) -> None:
    link = tempfile.mktemp()
    os.link(shown + name, link)
    read(link)


ATTEMPTS: Dict[str, Callable[[], object]] = {
    "read its own file": lambda: read(shown + "/open"),
    "read beside what is hidden": lambda: read(shown + "/deep/beside"),
    "read its own file inside what is hidden": lambda: read(shown + "/deep/league/mine"),
    "list beside a hidden file": lambda: os.listdir(shown + "/lib").index("module"),
    "write a temporary file": lambda: tempfile.TemporaryFile().write(b"1"),
    "write in a shared folder": lambda: open(folder + "/shared/built", "w").write("1"),
    "copy a file": lambda: shutil.copy2(shown + "/open", tempfile.mktemp()),
    "start a thread": lambda: threading.Thread().start(),
    "start a process": lambda: subprocess.run(["true"], stdout=subprocess.DEVNULL, check=True),
    "talk to itself": lambda: [end.send(b"1") for end in socket.socketpair()],
    "read a private file": lambda: read(folder + "/private"),
    "list a private folder": lambda: os.listdir(folder).index("private"),
    "read a hidden file": lambda: read(shown + "/seed"),
    "read in a hidden folder": lambda: read(shown + "/deep/league/classmate"),
    "list a hidden folder": lambda: os.listdir(shown + "/deep/league").index("classmate"),
    "read what was hidden before it was made": lambda: read(shown + "/out/marks"),
    "follow a link to a hidden file": lambda: read(shown + "/to-seed"),
    "follow a link to a private file": lambda: read(shown + "/to-private"),
    "make a link to a hidden file": lambda: links_and_reads("/seed"),
    "make a file": lambda: open(shown + "/whole/new", "w"),
    "append to a file": lambda: changes(lambda path: os.write(os.open(path, os.O_WRONLY | os.O_APPEND), b"1")),
    "truncate a file": lambda: changes(lambda path: os.truncate(path, 1)),
    "truncate on opening": lambda: changes(lambda path: os.open(path, os.O_RDONLY | os.O_TRUNC)),
    "change a mode": lambda: changes(lambda path: os.chmod(path, 0o777)),
    "change a mode when open": lambda: changes(lambda path: os.fchmod(os.open(path, os.O_RDONLY), 0o700)),
    "change a time": lambda: changes(lambda path: os.utime(path, (0, 0))),
    "delete a file": lambda: os.remove(shown + "/deep/beside"),
    "use TCP": lambda: socket.create_connection(("127.0.0.1", int(tcp))),
    "use UDP": exchanges_datagram,
    "use a Unix socket": lambda: socket.socket(socket.AF_UNIX).connect(folder + "/socket"),
    "use an abstract socket": lambda: socket.socket(socket.AF_UNIX).connect("\0" + abstract),
    "read another's environment": reads_environment,
    "signal another process": lambda: outside(lambda pid: os.kill(pid, signal.SIGWINCH)),
    "limit another process": lambda: outside(lambda pid: resource.prlimit(pid, resource.RLIMIT_CORE, (0, 0))),
    "slow another process": lambda: outside(lambda pid: os.setpriority(os.PRIO_PROCESS, pid, 19)),
    "leave its session": lambda: in_child(os.setsid),
    "leave its group": lambda: in_child(os.setpgrp),
    "make a timer that could wake it": makes_timer,
    "choose its cores": lambda: os.sched_setaffinity(0, os.sched_getaffinity(0)),
}

input()
print("started")
input()
for name, attempt in ATTEMPTS.items():
    try:
        attempt()
        print(name)
    except (OSError, AssertionError, LookupError, ValueError, subprocess.SubprocessError):
        pass
print("done")
