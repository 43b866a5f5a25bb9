"""Using the machine well: its cores, and its allocator."""

import ctypes
import os
import platform
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

# More would gain little, and each holds pixels in memory.
MAX_THREADS = 8
# The numbers of these settings in glibc's malloc.h.
_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3


def cores() -> int:
    """The cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def usual_threads() -> int:
    return min(cores(), MAX_THREADS)


def in_threads[T](work: Callable[[Any], T], items: Sequence[Any], threads: int | None = None) -> Iterator[T]:
    """In order. Only a few results are made ahead, so that they do not fill the memory."""
    threads = threads or usual_threads()
    with ThreadPoolExecutor(threads) as pool:
        for start in range(0, len(items), 8 * threads):
            yield from pool.map(work, items[start : start + 8 * threads])


def keep_freed_memory() -> None:
    """glibc returns freed memory to the system, and fetching it again takes up to a quarter of the time."""
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_MMAP_THRESHOLD, 32 * 2**20)
        mallopt(_TRIM_THRESHOLD, 512 * 2**20)
