"""Runs the commands of the docs as they are written, but for their ports."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.request import Request, urlopen

ROOT = Path(__file__).resolve().parents[2]
BUILT = ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / "debug"
PATIENCE = 120  # Seconds. It only keeps a broken check from hanging.


def blocks(page: Path) -> list[str]:
    """A page's blocks of shell commands."""
    return re.findall(r"^```sh\n(.*?)^```", page.read_text(), re.S | re.M)


def block(page: str, holding: str) -> str:
    """The one block of shell commands on a page that holds some text."""
    (found,) = [commands for commands in blocks(ROOT / page) if holding in commands]
    return found


def messages(printed: str) -> list[Any]:
    """What grpcurl printed."""
    return [json.loads(text) for text in re.findall(r"^\{$.*?^\}$", printed, re.S | re.M)]


def eventually(what: str, holds: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not holds():
        assert time.monotonic() < deadline, f"gave up waiting until {what}"
        time.sleep(0.005)


def free_ports() -> tuple[int, int]:
    with socket.create_server(("127.0.0.1", 0)) as a, socket.create_server(("127.0.0.1", 0)) as b:
        return a.getsockname()[1], b.getsockname()[1]


class Program:
    """Shell commands in a process group of their own, with both outputs in one file."""

    def __init__(self, commands: str, log: Path, variables: dict[str, str]) -> None:
        self.log = log
        with log.open("w") as output:
            self.process = subprocess.Popen(
                ["bash", "-e", "-c", commands],
                cwd=log.parent,
                env=variables,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )

    def output(self) -> str:
        return self.log.read_text()

    def until_printed(self, text: str, times: int = 1) -> None:
        def is_over() -> bool:
            return self.process.poll() is not None or self.output().count(text) >= times

        eventually(f"{text!r} is printed", is_over)
        assert self.output().count(text) >= times, self.output()

    def finish(self) -> str:
        assert self.process.wait(PATIENCE) == 0, self.output()
        return self.output()

    def signal(self, number: signal.Signals) -> None:
        if self.process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, number)

    def kill(self) -> None:
        self.signal(signal.SIGKILL)
        self.process.wait()


class Shell:
    """A newcomer's terminal, in a folder that stands in for the clone."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.programs: list[Program] = []
        port, backend_port = free_ports()
        self.address = f"127.0.0.1:{port}"
        path = [str(BUILT), str(Path(sys.executable).parent), os.environ["PATH"]]
        self.variables = {
            **{name: text for name, text in os.environ.items() if "SNAKELADDER" not in name},
            "PATH": os.pathsep.join(path),
            "SNAKELADDER_LISTEN": self.address,
            "SNAKELADDER_SERVER": self.address,
            "BACKEND_PORT": str(backend_port),
        }

    def start(self, commands: str) -> Program:
        log = self.folder / f"{len(self.programs)}.log"
        commands = commands.replace("127.0.0.1:50051", self.address)
        self.programs.append(Program(commands, log, self.variables))
        return self.programs[-1]

    def run(self, commands: str) -> str:
        return self.start(commands).finish()

    def serve(self) -> Program:
        server = self.start("exec snakeladder serve")
        server.until_printed("listening")
        return server

    def call(self, method: str, **request: object) -> dict[str, Any]:
        """Calls a method, such as `GameService/GetGame`, in JSON."""
        url, body = f"http://{self.address}/snakeladder.v1.{method}", json.dumps(request).encode()
        with urlopen(Request(url, body, {"content-type": "application/json"})) as reply:
            return dict(json.load(reply))

    def recorded(self, game: str, kind: str) -> list[Any]:
        """A game's events of one kind, as the server has them."""
        events = json.loads(self.run(f"snakeladder export {game}"))["events"]
        return [event[kind] for event in events if kind in event]

    def winner(self, game: str) -> str:
        (end,) = self.recorded(game, "gameFinished")
        return str(end["result"]["winnerId"])
