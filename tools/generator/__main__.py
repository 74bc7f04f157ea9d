"""python3 -m generator write|check TESTDATA, or: python3 -m generator answers PROBLEM"""

import argparse
import sys
from collections.abc import Iterable, Iterator
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from types import ModuleType

from generator import idea_table, ideas, mistake_table, mistakes, problems
from generator.walks import Answers, Input


def by_problem(package: ModuleType) -> dict[str, ModuleType]:
    return {
        module.name.replace("_", "-"): import_module(f"{package.__name__}.{module.name}")
        for module in iter_modules(package.__path__)
    }


PROBLEMS = by_problem(problems)


def as_tsv(rows: Iterable[Iterable[object]]) -> bytes:
    return "".join("\t".join(map(str, row)) + "\n" for row in rows).encode()


def case_table(problem: ModuleType, exact: Answers, cases: Iterable[Input]) -> bytes:
    return as_tsv([(*problem.NAMES, "expected"), *((*case, exact[case]) for case in sorted(cases))])


def generated_files() -> Iterator[tuple[str, bytes]]:
    for name, problem in PROBLEMS.items():
        exact = problem.answers()
        yield f"{name}/cases.tsv", case_table(problem, exact, problem.corpus(exact))
    for name, known in by_problem(mistakes).items():
        yield f"{name}/mistakes.tsv", as_tsv(mistake_table.table(known))
    for name, wrong in by_problem(ideas).items():
        right = by_problem(mistakes)[name].right
        yield f"{name}/ideas.tsv", as_tsv(idea_table.table(wrong.PROBES, right, wrong.ideas()))


def main() -> None:
    parser = argparse.ArgumentParser(prog="generator")
    parser.add_argument("action", choices=("write", "check", "answers"))
    parser.add_argument("target", help="the testdata folder or, for answers, a problem's id")
    arguments = parser.parse_args()
    if arguments.action == "answers":
        exact = PROBLEMS[arguments.target].answers()
        sys.stdout.buffer.write(case_table(PROBLEMS[arguments.target], exact, exact))
        return
    for name, content in generated_files():
        path = Path(arguments.target, name)
        if arguments.action == "write":
            path.write_bytes(content)
        elif not path.exists() or path.read_bytes() != content:
            sys.exit(f"{path} is stale: run `make testdata`")


if __name__ == "__main__":
    main()
