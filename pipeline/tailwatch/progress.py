"""Progress bars for long work. They show on a terminal only, so logs and pipes stay clean."""

import time
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager

from rich.console import Console
from rich.progress import Progress, TaskID

_SECONDS_BETWEEN_FRAMES = 0.1

console = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)


_relay: Callable[[tuple[str, float]], None] | None = None


class ProgressBars:
    """A bar for each piece of work under way. No thread draws them, so the process is safe to fork."""

    def __init__(self) -> None:
        self.progress = Progress(
            console=console, transient=True, auto_refresh=False, redirect_stdout=False, redirect_stderr=False
        )
        self.tasks: dict[Hashable, TaskID] = {}

    def show(self, owner: Hashable, description: str, share: float) -> None:
        if owner not in self.tasks:
            self.tasks[owner] = self.progress.add_task(description, total=1)
        self.progress.start()
        self.progress.update(self.tasks[owner], description=description, completed=share, refresh=True)

    def remove(self, owner: Hashable) -> None:
        self.hide()
        if owner in self.tasks:
            self.progress.remove_task(self.tasks.pop(owner))

    def hide(self) -> None:
        """Until the next `show`."""
        if self.progress.live.is_started:
            # Rich would start again by erasing as many lines as it last drew, whatever they hold by then.
            for task in self.tasks.values():
                self.progress.update(task, visible=False)
            self.progress.stop()
            for task in self.tasks.values():
                self.progress.update(task, visible=True)


def relay_progress(send: Callable[[tuple[str, float]], None]) -> None:
    """From now on another process draws this one's bars, from their descriptions and shares."""
    global _relay
    _relay = send


@contextmanager
def progress_bar(description: str) -> Iterator[Callable[[float], None]]:
    """Yields a function to call with the share done, from 0 to 1."""
    bars, shown_at = ProgressBars(), 0.0

    def show(share: float) -> None:
        nonlocal shown_at
        if console.is_terminal and time.monotonic() - shown_at > _SECONDS_BETWEEN_FRAMES:
            shown_at = time.monotonic()
            if _relay:
                _relay((description, share))
            else:
                bars.show(description, description, share)

    try:
        show(0)
        yield show
    finally:
        bars.hide()


def tracked[Item](items: Sequence[Item], description: str) -> Iterator[Item]:
    with progress_bar(description) as show:
        for done, item in enumerate(items):
            show(done / len(items))
            yield item
