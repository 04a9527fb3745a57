"""Sends a request to the `mazereel` command, and turns its answer into values and errors.

`src/cli/request.rs` is the other end.
"""

import functools
import importlib.metadata
import inspect
import json
import os
import subprocess
import tempfile
import warnings
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any

#: Scene keys with their values. A later setting overrides an earlier setting.
Settings = Sequence[tuple[str, Any]]
StrPath = str | os.PathLike[str]


class Error(Exception):
    """A fault in a maze, a run, a scene or an output."""

    def __init__(self, message: str, hint: str | None = None, place: str | None = None) -> None:
        super().__init__(message, hint, place)
        #: What is wrong.
        self.message = message
        #: What to do about it, if that is known.
        self.hint = hint
        #: The key, the line of a file or the event of a run that is at fault, if that is known.
        self.place = place

    def __str__(self) -> str:
        text = f"{self.place}: {self.message}" if self.place else self.message
        return f"{text}\nhelp: {self.hint}" if self.hint else text


class SceneWarning(UserWarning):
    """Something doubtful that did not stop the work."""


class Trace:
    """Events that a scene can use wherever it takes a trace file."""

    def __init__(self, label: str) -> None:
        #: Its caption in a figure.
        self.label = label
        #: Its events, each as one line of JSON.
        self._lines: list[str] = []


@dataclass(frozen=True)
class Answer:
    """What the command made of a request."""

    #: The JSON value that the action gives.
    result: Any
    #: Raw bytes that are too large to send as JSON, such as a picture.
    data: bytes


@dataclass(frozen=True)
class Scene:
    """Some settings, which override the keys of a scene file if there is one."""

    settings: Settings
    file: StrPath | None = None
    #: The folders outside the scene file's project in which the scene may read and write.
    allow: Sequence[StrPath] = ()
    #: Puts the caller's names for cells into a message. The default, `str`, changes nothing.
    reword: Callable[[str], str] = str
    #: Does the same for a hint.
    reword_hint: Callable[[str], str] = str

    def send(self, action: str, more_settings: Settings = ()) -> Answer:
        """Asks the command to do `action`. Raises the command's error, and issues its warnings."""
        all_settings = (*self.settings, *more_settings)
        settings = [(key, value) for key, value in all_settings if value is not None]
        request = {"action": action, "file": self.file, "allow": self.allow, "settings": settings}
        with ExitStack() as cleanup:
            files = _TraceFiles(cleanup)
            try:
                text = json.dumps(request, default=files.to_json, allow_nan=False)
            except (TypeError, ValueError) as cause:
                raise Error(f"a scene cannot hold this value: {cause}") from None
            # The command prints one line of JSON, and then any raw bytes.
            first_line, _, data = _run(text).partition(b"\n")
        answer = json.loads(first_line)
        if "error" in answer:
            raise self._as_error(answer["error"], files)
        for warning in answer["warnings"]:
            message = str(self._as_error(warning, files))
            warnings.warn(message, SceneWarning, stacklevel=_calls_up_to_user())
        return Answer(answer["result"], data)

    def _as_error(self, report: dict[str, Any], files: "_TraceFiles") -> Error:
        file = report["file"]
        line = report["line"]
        if file in files.labels:
            # The caller never sees a trace's temporary file. Each of its lines is one event.
            run = repr(files.labels[file])
            place = f"event {line} of {run}" if line else run
        else:
            place = f"{file}:{line}" if line else file
        hint = self.reword_hint(report["hint"]) if report["hint"] else None
        return Error(self.reword(report["message"]), hint, place)


def _calls_up_to_user() -> int:
    """The `stacklevel` at which a warning names the first line outside this package."""
    # The user's line is one level beyond the package's frames. This function's own frame is
    # counted too, which supplies that extra level.
    calls = 0
    frame = inspect.currentframe()
    while frame is not None and frame.f_globals.get("__package__") == __package__:
        calls += 1
        frame = frame.f_back
    return calls


class _TraceFiles:
    """The temporary files that hold the traces of one request."""

    def __init__(self, cleanup: ExitStack) -> None:
        self._cleanup = cleanup
        #: The label of the trace in each file.
        self.labels: dict[str, str] = {}

    def to_json(self, value: object) -> object:
        """Converts a `value` that JSON has no form for. A trace is written to a temporary file."""
        if isinstance(value, Trace):
            return {"trace": self._write(value), "label": value.label}
        if isinstance(value, os.PathLike):
            return os.fspath(value)
        # NumPy's arrays and numbers both have this method.
        if hasattr(value, "tolist"):
            return value.tolist()
        raise TypeError(repr(value))

    def _write(self, trace: Trace) -> str:
        folder = self._cleanup.enter_context(tempfile.TemporaryDirectory(prefix="mazereel-"))
        path = Path(folder, "run.jsonl")
        path.write_text("\n".join(trace._lines), encoding="utf-8")
        self.labels[str(path)] = trace.label
        return str(path)


def _run(request: str) -> bytes:
    """What the command prints for `request`."""
    pipe = subprocess.PIPE
    command = [binary(), "--python-request"]
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe) as process:
        try:
            output, complaint = process.communicate(request.encode())
        except BaseException:
            # On Ctrl-C, `terminate` lets the command remove its unfinished files; `kill` would not.
            process.terminate()
            process.wait()
            raise
    if process.returncode != 0:
        message = complaint.decode(errors="replace").strip()
        raise Error(message or f"the mazereel command ended with status {process.returncode}")
    return output


@functools.cache
def binary() -> str:
    """The path of the command that was installed with this package. It need not be on `PATH`."""
    for file in importlib.metadata.files("mazereel") or []:
        if file.name in ("mazereel", "mazereel.exe"):
            return str(file.locate())
    raise Error("the mazereel command is missing", "install the package again")
