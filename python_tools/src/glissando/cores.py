"""Spreads a long stream of small jobs over the processor's cores."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from time import perf_counter
from typing import Any, TypeVar

from glissando.errors import GlissandoError

T = TypeVar("T")
R = TypeVar("R")

ALONE_SECONDS = 0.05  # less work is not worth another process; it is also the size of a share
SHARES_AHEAD = 2  # of each process, so that none waits and the stream is never read whole

_function: Callable[[Any], Any]  # in a worker


def spread(function: Callable[[T], R], items: Iterable[T], jobs: int | None = None) -> Iterator[R]:
    """As `map`, in so many processes, or in one a core. An error follows the results before it.

    The processes are forked, so `function` may hold anything, but what it changes there is lost.
    """
    if jobs is not None and jobs < 1:
        raise GlissandoError("jobs must be at least 1")
    items, seconds = iter(items), 0.0
    for count, item in enumerate(items):
        if jobs != 1 and seconds > ALONE_SECONDS:
            yield from _in_processes(function, chain([item], items), jobs, count)
            return
        start = perf_counter()
        result = function(item)
        seconds += perf_counter() - start
        yield result


def _in_processes(
    function: Callable[[T], R], items: Iterator[T], jobs: int | None, share_size: int
) -> Iterator[R]:
    from concurrent.futures import Future, ProcessPoolExecutor
    from multiprocessing import get_context

    from loky import cpu_count  # It knows a container's limit.

    if (jobs := jobs or cpu_count()) == 1:
        yield from map(function, items)
        return
    with ProcessPoolExecutor(jobs, get_context("fork"), _start_worker, (function,)) as pool:
        due: deque[Future[tuple[list[R], Exception | None]]] = deque()
        is_read, unreadable = False, None
        while due or not is_read:
            if not is_read and len(due) < SHARES_AHEAD * jobs:
                share, unreadable = _until_error(islice(items, share_size))
                is_read = len(share) < share_size
                due.append(pool.submit(_work, share))
                continue
            results, error = due.popleft().result()
            yield from results
            if error:
                raise error
    if unreadable:
        raise unreadable


def _start_worker(function: Callable[[Any], Any]) -> None:
    import signal
    from multiprocessing import parent_process
    from threading import Thread

    def end_with_parent() -> None:
        if parent := parent_process():
            parent.join()
        os._exit(1)

    global _function
    _function = function
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl-C.
    Thread(target=end_with_parent, daemon=True).start()


def _work(share: list[Any]) -> tuple[list[Any], Exception | None]:
    return _until_error(map(_function, share))


def _until_error(values: Iterable[T]) -> tuple[list[T], Exception | None]:
    before: list[T] = []
    try:
        before.extend(values)
    except Exception as error:
        return before, error
    return before, None
