"""The region `demo`: a synthetic, seeded, georeferenced pine forest with every affected tree labelled."""

from pwd_pipeline.demo.region import REGION, ensure, generate

__all__ = ["REGION", "ensure", "generate"]
