"""The region `demo`: a synthetic, seeded, georeferenced pine forest with every affected tree labelled."""

from pwd_pipeline.preparation.demo.region import REGION, ensure, generate

__all__ = ["REGION", "ensure", "generate"]
