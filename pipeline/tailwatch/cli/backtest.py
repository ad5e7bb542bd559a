"""`tailwatch backtest`."""

from collections import Counter
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from tailwatch.cli.session import open_workspace
from tailwatch.cli.tables import print_table
from tailwatch.wording import counted, tally

if TYPE_CHECKING:
    from tailwatch.operations.backtest.outcomes import Backtest

_ALERTS_LISTED = 20
_PROTOCOLS = {
    "time": "Each period was scored by a model trained only on what came before it.",
    "parts": "Each part was scored from its own past alone, by a model trained on other parts' whole lives.",
}


def backtest(
    feed: str,
    split: Annotated[
        Literal["time", "parts"] | None,
        typer.Option(help="Train on earlier periods, or on other parts. By time, wherever that can train."),
    ] = None,
    rounds: Annotated[int, typer.Option(min=2, max=50, help="How many models to train.")] = 3,
    notice: Annotated[
        float | None,
        typer.Option(min=0.01, help="The least warning that catches a failure: 10 cycles, or 2 days."),
    ] = None,
    seed: Annotated[int, typer.Option(min=0, max=2**31 - 1)] = 0,
) -> None:
    """Replay a feed's history, and show what its alerts would have caught and cost. Stores nothing."""
    from tailwatch.operations.backtest.outcomes import backtest as run_backtest
    from tailwatch.storage.feed_files import load_feed

    workspace = open_workspace()
    loaded = load_feed(workspace, feed)
    result = run_backtest(workspace, loaded, split, rounds, notice, seed)
    tested = result.replay.history.recordings.loc[result.replay.tested]
    print(
        f"{feed}{' (simulated data)' * loaded.simulated}: {counted(len(tested), 'recording')} of "
        f"{counted(tested['part'].nunique(), 'part')} replayed. "
        f"Models: {tally(Counter(result.replay.models))}."
    )
    print(_PROTOCOLS[result.replay.split])
    verdicts = Counter(result.alerts["verdict"])
    print(
        f"{counted(len(result.alerts), 'alert')}: {verdicts['failure']} ended in failure, "
        f"{verdicts['confirmed']} confirmed by inspection, {verdicts['false']} false (cleared unconfirmed), "
        f"{verdicts['undecided']} undecided."
    )
    if len(result.alerts):
        print_table(["opened", "tail", "position", "problem", "verdict"], _latest_alerts(result))
    if len(result.faults):
        delays = result.faults["delay_days"].dropna()
        after = f", a median of {delays.median():.1f} days after they began" if len(delays) else ""
        print(f"Confirmed faults: {len(delays)} of {len(result.faults)} alerted{after}.")
    if len(result.failures):
        print_table(["", "replace at the alert", "best fixed interval"], _compared(result))
    else:
        print("No removal for failure falls in what was replayed, so there is no fixed interval to compare.")


def _latest_alerts(result: Backtest) -> list[list[str]]:
    from tailwatch.systems.results import AIRCRAFT

    alerts = result.alerts.sort_values("opened_at").tail(_ALERTS_LISTED).to_dict("records")
    return [
        [
            f"{each['opened_at']:%Y-%m-%d}",
            each["tail"],
            "" if each["component"] == AIRCRAFT else each["position"],
            f"{each['component']}: {each['state']}",
            each["verdict"],
        ]
        for each in alerts
    ]


def _compared(result: Backtest) -> list[list[str]]:
    failures, unit = result.failures, result.unit
    leads, interval = failures["lead"], result.fixed_interval
    rows = [
        [
            f"failures caught, of {len(failures)}",
            f"{result.caught}, each {result.notice:g} or more {unit} ahead",
            f"{(failures['age'] >= interval).sum()}, every {interval:.0f} {unit}" if result.caught else "0",
        ],
        [f"lead time in {unit}", f"median {leads.median():.1f}, least {leads.min():.1f}", ""],
    ]
    unused = (failures["unused"].mean(), result.unused_at_fixed_interval)
    shares = [f"{each:.1f} ({each / failures['age'].mean():.0%} of a life)" for each in unused]
    return [*rows, [f"{unit} left unused, a part", *shares]]
