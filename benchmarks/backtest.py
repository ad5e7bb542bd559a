"""Alerts on C-MAPSS's failed engines, each held out from training, beside the best fixed interval.

python -m benchmarks.backtest DATA_FOLDER [--subsets FD001 ...] [--rounds N] [--seeds N]
"""

import argparse
from pathlib import Path

import pandas as pd

from benchmarks.harness import ingested, scratch_workspace
from tailwatch.datasets.delivery import Delivery
from tailwatch.datasets.importers import cmapss
from tailwatch.operations.backtest.outcomes import backtest


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--subsets", nargs="+", default=["FD001", "FD002", "FD003", "FD004"])
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seeds", type=int, default=1)
    arguments = parser.parse_args()
    rows = []
    with scratch_workspace() as workspace:
        cmapss.deliver(arguments.data / "cmapss", Delivery(workspace))
        for subset in arguments.subsets:
            feed, _ = ingested(workspace, f"cmapss-{subset.lower()}")
            for seed in range(arguments.seeds):
                result = backtest(workspace, feed, "parts", arguments.rounds, notice=10, seed=seed)
                failures = result.failures
                rows.append(
                    {
                        "set": subset,
                        "seed": seed,
                        "failures": len(failures),
                        "caught": result.caught,
                        "least lead": failures["lead"].min(),
                        "median lead": failures["lead"].median(),
                        "false alerts": (result.alerts["verdict"] == "false").sum(),
                        "unused": failures["unused"].mean(),
                        "fixed interval": result.fixed_interval,
                        "unused there": result.unused_at_fixed_interval,
                        "ratio": failures["unused"].mean() / result.unused_at_fixed_interval,
                    }
                )
    print(pd.DataFrame(rows).round(2).to_string(index=False))


if __name__ == "__main__":
    main()
