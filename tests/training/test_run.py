import itertools
import os
import pickle
import socket
import subprocess
import sys
from dataclasses import replace

import pytest
import timm
import torch
from filelock import FileLock
from safetensors.torch import save_file

from pwd_pipeline.detectors.store import load_network
from pwd_pipeline.errors import UserError
from pwd_pipeline.evaluation.metrics import scores
from pwd_pipeline.evaluation.predict import predict_split
from pwd_pipeline.inference.torch_predictor import TorchPredictor
from pwd_pipeline.training import checkpoint, schedule
from pwd_pipeline.training.crops import RandomCrops
from pwd_pipeline.training.devices import fabric_for
from pwd_pipeline.training.learner import Learner
from pwd_pipeline.training.run import train
from pwd_pipeline.training.start import first_network


def same_weights(a, b):
    return all(
        torch.equal(x, y) for x, y in zip(a.state_dict().values(), b.state_dict().values(), strict=True)
    )


def kill_after(epoch):
    def on_epoch(row):
        if row["epoch"] == epoch:
            raise KeyboardInterrupt

    return on_epoch


@pytest.fixture(scope="module")
def model(discs, small_plan, tmp_path_factory):
    folder = tmp_path_factory.mktemp("model")
    train(discs, small_plan(steps=120, side_px=64, tree_share=0.8), folder / "work").save(folder / "version")
    return folder / "version"


def test_a_saved_model_has_learned_both_stages_and_leaves_no_checkpoint(discs, model):
    predictor = TorchPredictor.load(model, "cpu")
    card = predictor.card
    table = scores(discs.boxes_of("val"), predict_split(predictor, discs, "val"), card.stages, card.threshold)
    assert table.loc[0, "map50"] > 0.9
    assert table.loc[0, "recall"] == 1
    assert (card.stages, card.shrink, card.window_px, card.training["steps"]) == (
        ["late", "dead"],
        1,
        None,
        120,
    )
    assert not list(model.parent.rglob("*.checkpoint"))


@pytest.mark.parametrize(("most_cover", "evens"), [(0.25, True), (0.01, False)])
def test_light_is_evened_out_unless_crowns_cover_the_ground(discs, small_plan, tmp_path, most_cover, evens):
    assert train(discs, small_plan(steps=1, most_cover=most_cover), tmp_path).card.even_light is evens


@pytest.mark.parametrize(("most_cover", "shrink"), [(0.25, 2), (0.01, 1)])
def test_a_dense_stand_can_keep_its_full_size(discs, small_plan, tmp_path, most_cover, shrink):
    plan = small_plan(steps=1, most_cover=most_cover)
    recipe = replace(plan.recipe, shrink=None, least_crown_px=1, full_size_if_dense=True)
    assert train(discs, replace(plan, recipe=recipe), tmp_path).card.shrink == shrink


def test_fine_tuning_keeps_the_first_models_way_with_light(discs, small_plan, model, tmp_path):
    plan = small_plan(steps=1, start_from=str(model), even_light=False)
    assert train(discs, plan, tmp_path).card.even_light


VARIANTS = [
    *(
        ("slmw", {"enhancer": enhancer, "attention": attention, "box_loss": loss})
        for enhancer, attention, loss in itertools.product(
            ["none", "sfem"], ["c2psa", "mfam"], ["ciou", "wliou"]
        )
    ),
    *(
        ("mfd", {"backbone": backbone, "pooling": pooling, "dyhead_blocks": blocks})
        for backbone, pooling, blocks in itertools.product(
            ["yolov8n", "mobilevit_xxs"], ["sppf", "focal"], [0, 1]
        )
    ),
    *(("yolo11n", {"enhancer": each}) for each in ["ffc", "pyconv", "msca"]),
    *(("yolo11n", {"attention": each}) for each in ["cbam", "simam", "star"]),
    ("yolo11n", {"box_loss": "giou"}),
    ("yolo11n", {"box_loss": "wliou", "wliou_favours": "hard"}),
    *(
        ("yolov8n", {"backbone": each})
        for each in ["efficientnet_b0", "efficientvit_b0", "mobilenetv1_100", "mobilenetv2_100"]
    ),
]


@pytest.mark.parametrize(("detector", "changes"), VARIANTS, ids=str)
def test_every_variant_takes_a_real_step(discs, small_plan, detector, changes):
    plan = small_plan(detector, tree_share=1, weight_decay=0, **changes)
    learner = Learner(first_network(plan, discs.info.stages), plan, fabric_for(plan.training))
    first = learner.parameters[0].detach().clone()
    learner.step(RandomCrops(discs, plan, plan.recipe.crops, 1)(0), 0, 1e-3)
    assert len(learner.optimiser.state) == len(learner.parameters), "some weights got no gradient"
    assert (learner.loss_sums > 0).all()
    assert all(parameter.isfinite().all() for parameter in learner.parameters)
    assert not torch.equal(first, learner.parameters[0])


def test_one_seed_gives_the_same_weights_with_or_without_workers(discs, small_plan, tmp_path):
    first, again, other = (
        train(discs, small_plan(steps=3, **changes), tmp_path).network
        for changes in ({"workers": 0}, {"workers": 2}, {"seed": 1})
    )
    assert same_weights(first, again)
    assert not same_weights(first, other)


@pytest.mark.parametrize(
    "changes",
    [
        {"steps": 8},
        {
            "detector": "yolo11n",
            "recipe": "paper",
            "steps": None,
            "epochs": 4,
            "batch": 24,
            "shrink": 2,
            "nominal_batch": 96,
        },
    ],
    ids=["fast", "paper, killed between updates"],
)
def test_a_killed_run_resumes_to_the_same_weights(discs, small_plan, tmp_path, changes):
    plan = small_plan(**changes)
    whole = train(discs, plan, tmp_path / "whole")
    with pytest.raises(KeyboardInterrupt):
        train(discs, plan, tmp_path / "killed", kill_after(2))
    before = checkpoint.load(checkpoint.checkpoint_path(tmp_path / "killed", discs, plan))["record"][
        "history"
    ]
    resumed = train(discs, plan, tmp_path / "killed")
    assert same_weights(whole.network, resumed.network)
    assert resumed.history["seconds"].tolist()[:2] == [row["seconds"] for row in before]
    assert resumed.history.drop(columns="seconds").equals(whole.history.drop(columns="seconds"))


def test_changed_data_is_not_resumed(discs, small_plan, tmp_path, caplog):
    with pytest.raises(KeyboardInterrupt):
        train(discs, small_plan(), tmp_path, kill_after(1))
    edited = replace(discs, info=replace(discs.info, fingerprint="edited"), boxes=discs.boxes.iloc[3:])
    assert same_weights(
        *(train(edited, small_plan(), work).network for work in (tmp_path, tmp_path / "fresh"))
    )
    assert "Not resuming" in caplog.text


def test_the_same_run_twice_at_once_is_refused(discs, small_plan, tmp_path):
    lock = FileLock(checkpoint.checkpoint_path(tmp_path, discs, small_plan()).with_suffix(".lock"))
    with lock, pytest.raises(UserError, match="already running"):
        train(discs, small_plan(), tmp_path)


def test_a_loss_that_is_not_finite_stops_the_run(discs, small_plan, tmp_path):
    with pytest.raises(UserError, match=r"stopped being a finite number.*recipes\.fast\.scout\.lr"):
        train(discs, small_plan(steps=60, lr=1e30), tmp_path)
    assert not list(tmp_path.glob("*.checkpoint"))


def test_batches_with_no_box_and_a_stage_with_no_example_train(discs, small_plan, tmp_path):
    one_tree_a_split = replace(discs, boxes=discs.boxes[discs.boxes["tile_id"].isin(["t01", "t19"])])
    history = train(one_tree_a_split, small_plan(tree_share=0), tmp_path).history
    assert history["box_loss"].min() == 0
    assert history["stage_loss"].min() > 0


def test_with_no_budget_a_run_ends_when_validation_stops_improving(discs, small_plan, tmp_path, monkeypatch):
    monkeypatch.setattr(schedule, "OPEN_EPOCH_STEPS", (2, 2))
    merits = iter([0.1, 0.3, 0.2, 0.2, 0.2, 0.2, 0.25, 0.25])
    monkeypatch.setattr(
        "pwd_pipeline.training.loop.validate", lambda *_: {"map50": next(merits), "map50_95": 0}
    )
    info = train(discs, small_plan(steps=None), tmp_path).card.training
    assert (info["steps"], info["chosen_epoch"]) == (16, 2)


def test_fine_tuning_matches_stages_by_name(small_plan, model):
    old = load_network(model)
    new = first_network(small_plan(start_from=str(model.parent)), ["early", "Dead", "late"])
    late, dead = old.head.stage_outputs[0].weight
    torch.testing.assert_close(
        new.head.stage_outputs[0].weight.data, torch.stack([(late + dead) / 2, dead, late])
    )
    assert same_weights(old.backbone, new.backbone)


def test_fine_tuning_another_detector_is_refused(small_plan, model):
    with pytest.raises(UserError, match="--pipeline=train_scout"):
        small_plan("slmw", start_from=str(model))


@pytest.mark.parametrize(("detector", "stem"), [("scout", "conv_stem"), ("mfd", "stem.conv")])
def test_a_backbone_can_come_from_a_file(small_plan, tmp_path, detector, stem):
    source = timm.create_model(small_plan(detector).architecture.backbone)
    save_file(source.state_dict(), tmp_path / "model.safetensors")
    plan = small_plan(detector, pretrained=True, backbone_weights=str(tmp_path / "model.safetensors"), seed=5)
    assert same_weights(
        first_network(plan, ["late"]).backbone.features.get_submodule(stem), source.get_submodule(stem)
    )


def test_offline_the_scout_says_how_to_supply_its_backbone(small_plan, tmp_path, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    with pytest.raises(UserError, match=r"training\.backbone_weights"):
        first_network(small_plan(pretrained=True), ["late"])


@pytest.mark.parametrize(
    ("changes", "message"),
    [({"minutes": 1}, "not both"), ({"steps": 0}, "steps is 0"), ({"side_px": 50}, "multiple of 32")],
)
def test_a_setting_out_of_range_is_named(small_plan, changes, message):
    with pytest.raises(UserError, match=message):
        small_plan(**changes)


# As on a bare GPU box, the libraries of the rest of the product cannot be imported.
MACHINE = """
import pickle, sys
from pathlib import Path
sys.modules.update(dict.fromkeys(["kedro", "mlflow", "rasterio", "openvino", "geopandas", "pydantic"]))
from pwd_pipeline.training.run import train
if __name__ == "__main__":
    prepared, plan = pickle.loads(Path(sys.argv[1]).read_bytes())
    train(prepared, plan, Path(sys.argv[2]) / "work").save(Path(sys.argv[2]))
"""


def test_two_machines_on_loopback_train_one_model(discs, small_plan, tmp_path):
    (tmp_path / "job").write_bytes(pickle.dumps((discs, small_plan(steps=4, machines=2))))
    with socket.create_server(("127.0.0.1", 0)) as probe:
        place = {
            "MASTER_ADDR": "127.0.0.1",
            "MASTER_PORT": str(probe.getsockname()[1]),
            "OMP_NUM_THREADS": "1",
        }
    machines = [
        subprocess.Popen(
            [sys.executable, "-c", MACHINE, tmp_path / "job", tmp_path / rank],
            env=os.environ | place | {"NODE_RANK": rank},
        )
        for rank in "01"
    ]
    try:
        assert [machine.wait(300) for machine in machines] == [0, 0]
    finally:
        for machine in machines:
            machine.kill()
    first, second = (load_network(tmp_path / rank) for rank in "01")
    alone = train(discs, small_plan(steps=4), tmp_path / "alone").network
    assert same_weights(first, second)
    assert not torch.equal(next(first.parameters()), next(alone.parameters()))
