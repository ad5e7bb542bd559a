"""Measure each system on public data, and write the table with its protocols and every seed's figure.

A system's figures replace its own earlier ones in the output folder, and leave the others.
"""

import argparse
import importlib
import inspect
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict
from functools import partial
from pathlib import Path
from types import ModuleType

import pandas as pd

from benchmarks.figures import OURS

SYSTEMS = {
    "engine": "Engines",
    "hydraulic": "Hydraulics",
    "apu": "APUs",
    "flight_control": "Flight controls",
    "bearing": "Bearings",
}
_OPENING = """# Accuracy

`make bench-accuracy DATA=folder` writes this page, through the product's own training and scoring.
A figure is the mean over seeds, with their standard deviation where they differ, and
[these files](accuracy/) give every seed. Times are CPU seconds on one core.
[Benchmarks](benchmarks.md#accuracy) has the folder's layout.
"""


def measure(system: str, data: Path, seeds: int, out: Path) -> None:
    rows = []
    for figure in _benchmark(system).figures(data, range(seeds)):
        rows.append(asdict(figure.work) | {name: getattr(figure, name) for name in ("model", "case", "seed")})
        rows[-1]["value"] = round(figure.value, 5)
        print(system, figure.work.title, *list(rows[-1].values())[-4:], sep=" | ", flush=True)
    pd.DataFrame(rows).to_csv(out / "accuracy" / f"{system}.csv", index=False)


def page(out: Path) -> str:
    sections = [_OPENING]
    for system, heading in SYSTEMS.items():
        if (file := out / "accuracy" / f"{system}.csv").exists():
            words = dict.fromkeys(("title", "target", "aim", "model", "case"), str)
            figures = pd.read_csv(file, dtype=words, keep_default_na=False)
            protocol = inspect.getdoc(_benchmark(system))
            sections.append(f"## {heading}\n\n{_table(figures)}\n\n{protocol}\n")
    return "\n".join(sections)


def _benchmark(system: str) -> ModuleType:
    return importlib.import_module(f"benchmarks.{system}")


def _table(figures: pd.DataFrame) -> str:
    lines = ["| work | model | measured | seeds | target | aim |", "|---|---|---|---|---|---|"]
    for _, of_work in figures.groupby("title", sort=False):
        work, cases = of_work.iloc[0], of_work["case"].unique()
        title = f"{work['title']}: {' / '.join(cases)}" if cases[0] else work["title"]
        heads = [title, work["target"], work["aim"]]
        for model in sorted(of_work["model"].unique(), key=lambda name: name != OURS):
            runs = of_work[of_work["model"] == model]
            cell = " / ".join(
                _spread(runs["value"][runs["case"] == case], work["decimals"]) for case in cases
            )
            cell = f"**{cell}**" if model == OURS else cell
            lines.append(
                f"| {heads[0]} | {model} | {cell} | {runs['seed'].nunique()} | {heads[1]} | {heads[2]} |"
            )
            heads = ["", "", ""]
    return "\n".join(lines)


def _spread(values: pd.Series, decimals: int) -> str:
    if values.empty:
        return "not run"
    mean = f"{values.mean():.{decimals}f}"
    return f"{mean} ± {values.std():.{decimals}f}" if round(values.std(), decimals) > 0 else mean


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--out", type=Path, default=Path("build"))
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--systems", nargs="*", choices=SYSTEMS, default=list(SYSTEMS))
    given = parser.parse_args()
    (given.out / "accuracy").mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor() as pool:
        list(pool.map(partial(measure, data=given.data, seeds=given.seeds, out=given.out), given.systems))
    (given.out / "accuracy.md").write_text(page(given.out))
    print(f"Wrote {given.out / 'accuracy.md'}")


if __name__ == "__main__":
    main()
