"""Installs the wheel as a learner would: with only Python on the PATH, away from the checkout.

MAXTILE_DIST names the folder that scripts/dist.py filled, if it is not target/dist.
"""

import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import unittest
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DIST = Path(os.environ.get("MAXTILE_DIST", ROOT / "target" / "dist")).resolve()
WINDOWS = sys.platform == "win32"
PROGRAM = "maxtile.exe" if WINDOWS else "maxtile"


class Install(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="maxtile 설치 ")
        self.addCleanup(scratch.cleanup)
        self.home = Path(scratch.name)
        # Only an environment that sees the system's packages allows `--user`.
        venv.create(self.home / "venv", system_site_packages=True, symlinks=not WINDOWS)
        self.scripts = self.home / "venv" / ("Scripts" if WINDOWS else "bin")
        self.python = shutil.which("python", path=self.scripts)
        self.module = [self.python, "-m", "maxtile"]
        self.env = {**os.environ, "PATH": str(self.scripts), "PYTHONUSERBASE": str(self.home / "user")}
        shutil.copy(ROOT / "samples" / "judge.txt", self.home / "보드 1.txt")

    def install(self, *options):
        pip = [sys.executable, "-m", "pip", "--python", self.python, "install", "--quiet", "--ignore-installed"]
        source = ["--no-index", "--find-links", DIST, "--only-binary", ":all:", "maxtile"]
        subprocess.run([*pip, "--no-warn-script-location", *options, *source], env=self.env, check=True)

    def said(self, *command, typed=b""):
        ran = subprocess.run(command, cwd=self.home, env=self.env, input=typed, stdout=subprocess.PIPE, check=False)
        return ran.returncode, ran.stdout.decode().strip()

    def assert_solves(self, *maxtile):
        self.assertEqual(self.said(*maxtile, "보드 1.txt"), (0, "16"))
        self.assertEqual(self.said(*maxtile, typed=b"2\n2 2\n4 0\n"), (0, "8"))
        self.assertEqual(self.said(*maxtile, "--target", "32", "보드 1.txt")[0], 1)

    def test_the_program_is_on_the_path_and_checks_a_solution(self):
        self.install()
        (self.home / "main.py").write_text("print(3)\n")
        for maxtile in ([shutil.which("maxtile", path=self.env["PATH"])], self.module):
            self.assert_solves(*maxtile)
            status, report = self.said(*maxtile, "check", "--json", "--time-limit", "60", "main.py")
            self.assertEqual((status, json.loads(report)["counterexample"]["got"]), (1, "3"))

    def test_the_module_finds_the_program_of_a_user_install(self):
        self.install("--user")
        self.assertIsNone(shutil.which("maxtile", path=self.env["PATH"]))
        self.assert_solves(*self.module)

    def test_the_module_finds_the_program_of_a_target_install(self):
        self.install("--target", self.home / "packages")
        self.env["PYTHONPATH"] = str(self.home / "packages")
        self.assert_solves(*self.module)

    def test_the_module_reports_a_missing_program(self):
        self.install()
        (self.scripts / PROGRAM).unlink()
        ran = subprocess.run(self.module, cwd=self.home, env=self.env, capture_output=True, check=False)
        self.assertEqual((ran.returncode, ran.stdout), (2, b""))
        self.assertIn(b"Install maxtile again", ran.stderr)

    @unittest.skipIf(WINDOWS, "Ctrl-C would reach every process of the console")
    def test_ctrl_c_reaches_the_program_through_the_module(self):
        self.install()
        started = self.home / "started"
        (self.home / "main.py").write_text(f"import time\nopen({str(started)!a}, 'w')\ntime.sleep(60)\n")
        command = [*self.module, "check", "--time-limit", "60", "main.py"]
        with subprocess.Popen(command, cwd=self.home, env=self.env, stderr=subprocess.DEVNULL) as check:
            while not started.exists() and check.poll() is None:
                time.sleep(0.05)
            check.send_signal(signal.SIGINT)
        self.assertEqual(check.returncode, 3)

    def test_an_archive_holds_the_same_program_and_the_samples(self):
        self.install()
        for archive in [*DIST.glob("*.tar.gz"), *DIST.glob("*.zip")]:
            shutil.unpack_archive(archive, self.home / "unpacked")
        installed = (self.scripts / PROGRAM).read_bytes()
        (program,) = (file for file in self.home.glob(f"unpacked/*/{PROGRAM}") if file.read_bytes() == installed)
        self.assertEqual(self.said(program, program.parent / "samples" / "judge.txt"), (0, "16"))


if __name__ == "__main__":
    unittest.main()
