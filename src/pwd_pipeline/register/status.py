"""Where a tree stands in the work of checking and felling."""

from typing import Literal, get_args

# A find that nobody has judged is a suspect, or weak where it scored under the threshold.
Status = Literal["suspect", "confirmed", "felled", "rejected", "weak"]
STATUSES: tuple[Status, ...] = get_args(Status)
UNJUDGED = ["suspect", "weak"]
# The sick trees, as far as anyone knows: those that still stand, and all of them.
STANDING = ["suspect", "confirmed"]
SICK = [*STANDING, "felled"]
