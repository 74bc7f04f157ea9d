"""python3 -m bench KNIGHT [FOLDER]: FOLDER holds solutions to time in place of the kit's."""

import os
import sys
import tempfile
from pathlib import Path

from bench import commands, verdicts


def main() -> None:
    knight = Path(sys.argv[1]).resolve()
    models = Path("solutions/knight-probability").resolve()
    files = sorted((Path(sys.argv[2]).resolve() if sys.argv[2:] and sys.argv[2] else models).iterdir())
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        verdicts.measure(knight, files)
        commands.quick_commands(knight)
        commands.cost_of_a_case(knight)
        commands.large_files(knight, models / "fast.cpp")


if __name__ == "__main__":
    main()
