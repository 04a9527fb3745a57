"""A figure, and the ways to get it out: as a file, as bytes, or into a notebook."""

import base64
import builtins
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ._command import Scene, StrPath


class Figure:
    """A maze with its searches, ready to be drawn. `Maze.figure` and `Figure.read` make one.

    As the last value of a notebook's cell, it shows as a player.
    """

    def __init__(self, scene: Scene) -> None:
        # The scene is read only to raise any fault in its keys now, and not at the first `save`.
        scene.send("read")
        self._scene = scene

    @classmethod
    def read(cls, path: StrPath, *, allow: Sequence[StrPath] = (), **keys: Any) -> "Figure":
        """The figure of a scene file or a map file, with `keys` overriding the scene's keys.

        The scene may read and write only inside its project, and under the folders in `allow`.
        """
        return cls(Scene(list(keys.items()), file=path, allow=allow))

    def save(self, path: StrPath | None = None, **keys: Any) -> list[Path]:
        """Writes the figure to `path`, whose ending decides its kind, and gives the files written.

        `keys` are those of an output, such as `at="steps"` or `max_bytes="1MB"`. With no
        `path`, it writes the scene's `outputs`. A scene with a `matrix` stands for several
        scenes, and the outputs of them all are written.
        """
        if path is None:
            settings = [(f"outputs.{key}", value) for key, value in keys.items()]
        else:
            settings = [("outputs", [{"path": path, **keys}])]
        return [Path(file) for file in self._scene.send("save", settings).result]

    # Inside this class, the method's name hides the type, which is therefore `builtins.bytes`.
    def bytes(self, kind: str, **keys: Any) -> builtins.bytes:
        """The figure as a file of this `kind`, such as `"gif"`, with any `keys` of an output."""
        # No file is written. The path serves only to give the kind, by its ending.
        # `{scene}` is a placeholder that the command fills in, so this is not an f-string.
        output = {"path": "{scene}." + kind.removeprefix("."), **keys}
        return self._scene.send("encode", [("outputs", [output])]).data

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        """The forms that a notebook chooses from."""
        answer = self._scene.send("show")
        return {
            "text/html": answer.result["html"],
            "image/png": base64.b64encode(answer.data).decode(),
            "text/plain": answer.result["text"],
        }
