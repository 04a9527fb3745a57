"""The manual's recipe for Sphinx, built for real."""

import re
import subprocess
import sys
from pathlib import Path

PAGE = """# Mazes

````{note}
```mazereel
grid: 6
```
![A search](index-1.gif)
````
"""


def test_a_page_with_a_scene_in_a_fence_builds_with_no_warning(tmp_path: Path) -> None:
    manual = (Path(__file__).parents[2] / "docs/sites.md").read_text(encoding="utf-8")
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs/conf.py").write_text(re.findall(r"```py\n(.*?)```", manual, re.DOTALL)[0])
    (tmp_path / "docs/index.md").write_text(PAGE)
    for command in "mazereel render docs", "sphinx -W docs site":
        subprocess.run([sys.executable, "-m", *command.split()], cwd=tmp_path, check=True)
    assert (tmp_path / "site/_images/index-1.gif").exists()
