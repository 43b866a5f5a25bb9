"""Whether torch can really use this machine's NVIDIA cards."""

import functools
import logging
import warnings

import torch

log = logging.getLogger(__name__)


@functools.cache
def usable_gpus() -> int:
    """A card with too old a driver, or too old a card, is counted by torch and fails at its first sum."""
    with warnings.catch_warnings(action="ignore"):
        count = torch.cuda.device_count()
        try:
            return count and count * int(torch.ones(1, device="cuda").sum())
        except (RuntimeError, AssertionError) as error:
            reason = str(error).strip().partition("\n")[0]
    log.warning("This build of torch cannot use the NVIDIA card, so the CPU is used. torch says: %s", reason)
    return 0
