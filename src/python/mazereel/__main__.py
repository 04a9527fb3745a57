"""Runs the command as `python -m mazereel`, which works even if the command is not on `PATH`."""

import subprocess
import sys

from ._command import binary

if __name__ == "__main__":
    with subprocess.Popen([binary(), *sys.argv[1:]]) as process:
        try:
            sys.exit(process.wait())
        except KeyboardInterrupt:
            # The command got the same Ctrl-C, and needs a moment to clear up.
            sys.exit(process.wait())
