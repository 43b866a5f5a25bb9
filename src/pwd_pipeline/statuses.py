"""Where a tree stands in the work of checking and felling."""

from typing import Literal, get_args

# A find that nobody has judged is a suspect, or weak where it scored under the threshold.
Status = Literal["suspect", "confirmed", "felled", "rejected", "not_found", "weak"]
STATUSES: tuple[Status, ...] = get_args(Status)
VERDICTS = ["confirmed", "felled", "rejected", "not_found"]
# The sick trees, as far as anyone knows: those that still stand, and all of them.
STANDING = ["suspect", "confirmed"]
SICK = [*STANDING, "felled"]
# An unjudged find of an earlier survey that the newest one does not repeat, or a second find on a
# crown that a person has judged. It only keeps its id.
DROPPED = "dropped"
