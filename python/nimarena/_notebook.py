"""Reads the code of a notebook, as Jupyter and Colab save it (nbformat 4)."""

from __future__ import annotations

import json
import linecache
import re
import sys
from types import CodeType, ModuleType

# What only IPython can run: %magic, !command, x = !command, help? and a bare pip install.
_IPYTHON_LINE = re.compile(r"(\s*)([%!?]|[\w., ]+=\s*[%!]|[\w.]+\?\??\s*$|(pip|conda) install )")
_CELL_MAGIC = re.compile(r"\s*%%(\w+)(.*)")
_MAGICS_AROUND_PYTHON = {"time", "capture", "prun"}
_MAGICS_THAT_WRITE = {"writefile", "file"}


def cells_of(content: bytes, file: str, module: ModuleType) -> list[CodeType]:
    """Its code cells, compiled to run in the module. Cells are numbered from 1, those with text included."""
    vars(module)["display"] = print
    cells = []
    for number, cell in enumerate(json.loads(content)["cells"], 1):
        if cell.get("cell_type") != "code":
            continue
        source = "".join(cell.get("source", ""))
        magic = _CELL_MAGIC.match(source)
        if magic and magic[1] in _MAGICS_THAT_WRITE and (written := re.search(r"(\w+)\.py\b", magic[2])):
            sys.modules.setdefault(written[1], module)  # Later cells may import what this one was to write.
        elif magic and magic[1] not in _MAGICS_AROUND_PYTHON:
            continue
        cells.append(_compile(re.split(r"\r\n|\r|\n", source), f"{file}, cell {number}"))
    return cells


def _compile(lines: list[str], name: str) -> CodeType:
    """A line is dropped only if Python rejects it, since one in a string or a long expression may start with % or !."""
    while True:
        linecache.cache[name] = (0, None, [line + "\n" for line in lines], name)
        try:
            code: CodeType = compile("\n".join(lines), name, "exec", dont_inherit=True)
            return code
        except SyntaxError as error:
            at = min(error.lineno or 1, len(lines)) - 1
            ipython = _IPYTHON_LINE.match(lines[at])
            if not ipython:
                raise
            replacement = ipython[1] + "pass"
            while at < len(lines):
                goes_on = lines[at].endswith("\\")
                lines[at], replacement, at = replacement, "", at + 1
                if not goes_on:
                    break
