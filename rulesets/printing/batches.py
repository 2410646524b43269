"""Dividing work into batches, since Typst holds a whole document in memory, and joining their PDFs."""

import io
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from rulesets.memory import heavy_work

Thing = TypeVar("Thing")


def in_runs(things: Iterable[Thing], cost_of: Callable[[Thing], int], most_cost: int) -> Iterator[list[Thing]]:
    """The things in their order, in runs that cost no more than is allowed, unless one thing alone does.

    There is always a first run, even if it is empty.
    """
    run: list[Thing] = []
    run_cost = 0
    for thing in things:
        cost = cost_of(thing)
        if run and run_cost + cost > most_cost:
            yield run
            run = []
            run_cost = 0
        run.append(thing)
        run_cost += cost
    yield run


@heavy_work()
def joined(pdfs: list[bytes]) -> bytes:
    """One PDF of all their pages, with the first one's title."""
    if len(pdfs) == 1:
        return pdfs[0]
    # Imported here, since it would slow the start of every command and few of them print a party.
    from pypdf import PdfWriter

    writer = PdfWriter(clone_from=io.BytesIO(pdfs[0]))
    for pdf in pdfs[1:]:
        writer.append(io.BytesIO(pdf))
    whole = io.BytesIO()
    writer.write(whole)
    return whole.getvalue()
