"""Raw drone photos, placed on the ground without building a full mosaic first."""
