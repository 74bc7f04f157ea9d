"""python3 -m bench KNIGHT [FOLDER]: FOLDER holds solutions to time in place of the kit's."""

import os
import sys
import tempfile
from pathlib import Path

from bench import coaching, commands, verdicts


def main() -> None:
    os.environ["PATH"] = f"{Path(sys.argv[1]).resolve().parent}:{os.environ['PATH']}"
    kit = Path.cwd()
    folder = Path(sys.argv[2]).resolve() if sys.argv[2:] and sys.argv[2] else None
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        for name in "solutions", "testdata":
            Path(name).symlink_to(kit / name)
        verdicts.functions(sorted((folder or verdicts.MODELS).iterdir()))
        if folder:
            return
        verdicts.programs()
        coaching.faulty_lines()
        coaching.wrong_ideas()
        coaching.bounded_waits()
        coaching.slow_solutions()
        commands.quick_commands()
        commands.cost_of_a_case()
        commands.large_inputs()


if __name__ == "__main__":
    main()
