import numpy as np
import pytest
import torch

from pwd_pipeline.inference.torch_predictor import TorchPredictor
from pwd_pipeline.training import loop
from pwd_pipeline.training.crops import RandomCrops
from pwd_pipeline.training.devices import fabric_for
from pwd_pipeline.training.learner import Learner
from pwd_pipeline.training.run import train
from pwd_pipeline.training.start import first_network

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="there is no GPU")


@pytest.mark.filterwarnings("ignore:Synchronization debug mode")
@pytest.mark.parametrize("detector", ["slmw", "mfd", "scout"])
def test_a_step_is_a_replayed_graph_that_never_waits_for_the_host(discs, small_plan, detector):
    plan = small_plan(detector, accelerator="auto", side_px=64)
    learner = Learner(first_network(plan, discs.info.stages), plan, fabric_for(plan.training))
    crops = RandomCrops(discs, plan, plan.recipe.crops, 1)
    for step in range(3):
        learner.step(crops(step), step, 1e-3)
    before = learner.parameters[0].clone()
    torch.cuda.set_sync_debug_mode("error")
    try:
        learner.step(crops(3), 3, 1e-3)
    finally:
        torch.cuda.set_sync_debug_mode("default")
    assert (len(learner.learn.graphs), len(learner.update.graphs)) == (1, 1)
    assert not torch.equal(before, learner.parameters[0])


@pytest.mark.parametrize("detector", ["slmw", "mfd", "scout"])
def test_a_run_resumes_and_learns_and_half_precision_agrees_with_the_cpu(
    discs, small_plan, tmp_path, monkeypatch, detector
):
    def kill(row):
        if row["epoch"] == 2:
            raise KeyboardInterrupt

    monkeypatch.setattr(loop, "CHECKPOINT_SECONDS", 0)
    plan = small_plan(detector, accelerator="auto", steps=360, side_px=64, batch=4, tree_share=0.8)
    with pytest.raises(KeyboardInterrupt):
        train(discs, plan, tmp_path, kill)
    monkeypatch.undo()
    trained = train(discs, plan, tmp_path)
    assert trained.card.training["device"] == "cuda"
    assert trained.history["map50"].max() > 0.9

    images = [discs.pixels(file) for file in discs.tiles_of("val")["file"][:5]]
    on_gpu, on_cpu = (
        TorchPredictor(trained.card, trained.network, device)(images, 0.05) for device in ("cuda", "cpu")
    )
    for half, full in zip(on_gpu, on_cpu, strict=True):
        assert np.abs(half.xyxy[0] - full.xyxy[0]).max() < 1
        assert half.score[0] == pytest.approx(full.score[0], abs=0.05)
