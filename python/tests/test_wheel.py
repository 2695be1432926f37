"""Builds the wheel with the tools that this Python has, and uses it as a student would."""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from nimarena._home import find_jar

TRIAL = "from nimarena import Turn; print(Turn.of('nim', '0,1').position.moves())"


def run(*words, **options):
    return subprocess.run([str(word) for word in words], capture_output=True, text=True, timeout=300, **options)


class WheelTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.folder = Path(scratch.name)
        cls.python = cls.folder / "venv" / ("Scripts" if os.name == "nt" else "bin") / "python"
        source = shutil.copytree(Path(__file__).parents[1], cls.folder / "source")
        wheels = cls.folder / "wheels"
        for words in (
            [sys.executable, "-m", "pip", "wheel", "--no-build-isolation", "--no-index", "-w", wheels, source],
            [sys.executable, "-m", "venv", cls.folder / "venv"],
            [cls.python, "-m", "pip", "install", "--no-index", "--find-links", wheels, "nimarena"],
        ):
            done = run(*words)
            assert done.returncode == 0, done.stdout + done.stderr

    def trial(self, cwd=None, **variables):
        ours = ("NIMARENA_JAR", "PYTHONPATH")
        inherited = {name: value for name, value in os.environ.items() if name not in ours}
        done = run(self.python, "-c", TRIAL, cwd=cwd or self.folder, env={**inherited, **variables})
        return (done.stdout + done.stderr).splitlines()[-1]

    def test_it_takes_the_jar_that_is_named(self):
        self.assertEqual(self.trial(NIMARENA_JAR=str(find_jar())), "[Move('take 1 from B')]")

    def test_it_finds_a_jar_in_a_folder_above(self):
        work = self.folder / "handout" / "starters"
        work.mkdir(parents=True)
        shutil.copy(find_jar(), work.parent / "nimarena.jar")

        self.assertEqual(self.trial(work), "[Move('take 1 from B')]")

    @unittest.skipIf(os.name == "nt", "Windows has no sticky folders")
    def test_it_runs_no_jar_from_a_shared_folder_above(self):
        work = self.folder / "shared" / "mine"
        work.mkdir(parents=True)
        work.parent.chmod(0o1777)
        shutil.copy(find_jar(), work.parent / "nimarena.jar")

        self.assertIn("nimarena.jar is missing", self.trial(work))

    def test_it_says_that_the_jar_is_missing(self):
        self.assertIn("nimarena.jar is missing", self.trial())
        self.assertIn("NIMARENA_JAR is gone.jar", self.trial(NIMARENA_JAR="gone.jar"))

    def test_it_says_that_java_is_missing(self):
        self.assertIn("Java is missing", self.trial(NIMARENA_JAR=str(find_jar()), PATH="", JAVA_HOME=""))

    def test_it_is_marked_as_typed(self):
        self.assertEqual(len(list(self.folder.glob("venv/**/nimarena/py.typed"))), 1)
