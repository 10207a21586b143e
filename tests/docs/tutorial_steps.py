"""tutorial_steps.py SOURCE PAGE NAME: follows a tutorial's diffs from SOURCE, and writes NAME-1.cpp, NAME-2.cpp..."""

import re
import sys
from pathlib import Path


def apply(source: str, diff: str) -> str:
    lines = [line or " " for line in diff.splitlines()]
    before = "".join(f"{line[1:]}\n" for line in lines if line[0] != "+")
    after = "".join(f"{line[1:]}\n" for line in lines if line[0] != "-")
    if source.count(f"\n{before}") != 1:
        sys.exit(f"These lines are not in the game exactly once:\n{before}")
    return source.replace(f"\n{before}", f"\n{after}")


def main(source_path: str, page_path: str, name: str) -> None:
    source = Path(source_path).read_text()
    for section in Path(page_path).read_text().split("\n## "):
        for diff in re.findall(r"^```diff\n(.*?)^```", section, re.DOTALL | re.MULTILINE):
            source = apply(source, diff)
        if number := re.match(r"\d+", section):
            Path(f"{name}-{number[0]}.cpp").write_text(source)


main(*sys.argv[1:])
