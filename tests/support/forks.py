"""`python -m …` as a real process that starts quickly, since it is forked from one that has the libraries loaded.

None of our own code is loaded beforehand, so each reads its own limits and finds its own plug-ins.
"""

import io
import multiprocessing
import os
import runpy
import signal
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

_LIBRARIES = """
    babel.messages.pofile babel.dates click flask flask_sock gevent.pywsgi gevent.threadpool importlib.metadata msgspec
    PIL.Image platformdirs qrcode reportlab.pdfgen.canvas reportlab.pdfbase.ttfonts sqlite3 svglib.svglib tests.support.forks
"""
_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(_LIBRARIES.split())


def can_have(env):
    """Not in a benchmark, and not if `env` has something that Python, or the loader, reads only as it starts."""
    if "PYTEST_VERSION" not in os.environ:
        return False
    changed = {name for name, _ in env.items() ^ os.environ.items()} - {"PYTHONPATH"}
    return not any(name.startswith(("PYTHON", "LD_", "LC_", "LANG")) for name in changed)


def _become(module, args, env, cwd, stdin, stdout, stderr):
    os.environ.clear()
    os.environ.update(env)
    os.chdir(cwd)
    sys.path[:0] = [str(cwd), *filter(None, env.get("PYTHONPATH", "").split(os.pathsep))]
    sys.argv, sys.orig_argv = [module, *args], [sys.executable, "-m", module, *args]
    os.dup2(os.open(stdin, os.O_RDONLY), 0)
    os.dup2(stdout.fileno(), 1)
    os.dup2(os.open(stderr, os.O_WRONLY | os.O_APPEND | os.O_CREAT), 2)
    stdout.close()
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        file = io.FileIO(number, "w" if number else "r", closefd=False)
        setattr(sys, name, io.TextIOWrapper(file if number else io.BufferedReader(file), "utf-8", write_through=True))
    runpy.run_module(module, run_name="__main__")


class Fork:
    """With as much of `subprocess.Popen` as the tests use."""

    def __init__(self, module, args, env, cwd, stderr, stdin=os.devnull):
        ours, its = _FORKS.Pipe(duplex=False)
        self._process = _FORKS.Process(target=_become, args=(module, args, env, cwd, stdin, its, stderr), daemon=True)
        with ours, its:
            self._process.start()
            self.stdout = os.fdopen(os.dup(ours.fileno()), "rb")
        self.pid = self._process.pid

    @property
    def returncode(self):
        return self._process.exitcode

    def poll(self):
        return self.returncode

    def wait(self, timeout=None):
        self._process.join(timeout)
        assert self.returncode is not None, "gave up waiting"
        return self.returncode

    def send_signal(self, number):
        if self.returncode is None:
            os.kill(self.pid, number)

    def terminate(self):
        self._process.terminate()


def run(module, args, env, cwd, timeout, input=""):
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(1) as pool:
        stdin, stderr = Path(folder, "in"), Path(folder, "errors")
        stdin.write_text(input)
        fork = Fork(module, args, env, cwd, stderr, stdin)
        with fork.stdout:
            said = pool.submit(fork.stdout.read)
            try:
                code = fork.wait(timeout)
            finally:
                fork.send_signal(signal.SIGKILL)
            return subprocess.CompletedProcess(args, code, said.result().decode(), stderr.read_text())
