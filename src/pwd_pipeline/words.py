"""The words that people read for statuses, stages and results, and the ones that crews write back."""

from pwd_pipeline.language import N_, _

# Only a laboratory proves the nematode, so "confirmed" never stands alone.
STATUS_NAMES = {
    "suspect": N_("Suspect"),
    "confirmed": N_("Confirmed on screen"),
    "felled": N_("Felled"),
    "not_found": N_("Not found"),
    "rejected": N_("Rejected"),
    "weak": N_("Weak find"),
}
_STAGES = [N_("early"), N_("middle"), N_("late"), N_("dead"), N_("discoloured"), N_("healthy"), N_("other")]

# What a crew can choose in our workbook, and the status that each gives a tree.
CREW_WORDS = {
    N_("felled"): "felled",
    N_("not found"): "not_found",
    N_("still standing"): "confirmed",
    N_("not sick"): "rejected",
}
LAB_RESULTS = [N_("positive"), N_("negative"), N_("pending")]

# The workbook's columns. In English they have the names that the CSV gives them.
LISTED_COLUMNS = [
    *(N_("no"), N_("compartment"), N_("tree_id"), N_("stage"), N_("listed_as"), N_("lat"), N_("lon")),
    *(
        N_("lat_gcj02"),
        N_("lon_gcj02"),
        N_("easting"),
        N_("northing"),
        N_("crs"),
        N_("crown_m"),
        N_("error_m"),
        N_("source"),
    ),
]
BLANK_COLUMNS = [N_("status"), N_("date"), N_("crew"), N_("lab_result"), N_("notes")]


def stage_name(stage: str) -> str:
    """A user's own stage keeps its name."""
    return _(stage) if stage in _STAGES else stage
