"""Progress bars for long work. They show on a terminal only, so logs and pipes stay clean."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from rich.console import Console
from rich.progress import Progress

Item = TypeVar("Item")

console = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)


@contextmanager
def progress_bar(description: str) -> Iterator[Callable[[float], None]]:
    """Yields a function to call with the share done, from 0 to 1."""
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(description, total=1)
        yield lambda share: bar.update(task, completed=share)


def tracked(items: Sequence[Item], description: str) -> Iterator[Item]:
    with progress_bar(description) as show:
        for done, item in enumerate(items):
            show(done / len(items))
            yield item
