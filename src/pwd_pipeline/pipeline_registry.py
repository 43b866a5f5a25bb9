"""The pipelines that `kedro run --pipeline=NAME` knows. `kedro viz` imports this, so torch stays out."""

from kedro.pipeline import Pipeline

from pwd_pipeline.pipelines import field, labelling, preparation, starter, study, survey, training

PUBLISHED = ["slmw", "mfd"]
DETECTORS = [*PUBLISHED, "scout"]


def register_pipelines() -> dict[str, Pipeline]:
    prepare = {name: preparation.create_pipeline(name) for name in DETECTORS}
    train = {name: prepare[name] + training.create_pipeline(name) for name in DETECTORS}
    return {
        "__default__": sum((train[name] for name in PUBLISHED), training.create_comparison(PUBLISHED)),
        **{f"train_{name}": pipeline for name, pipeline in train.items()},
        "train_starter": starter.create_pipeline(),
        "prepare": sum(prepare.values(), Pipeline([])),
        **{f"prepare_{name}": pipeline for name, pipeline in prepare.items()},
        "export_tiles": preparation.create_export_pipeline("mfd"),
        "label": labelling.create_label_pipeline(),
        "learn": labelling.create_learn_pipeline(),
        "survey": survey.create_pipeline(),
        "field": field.create_pipeline(),
        "compare": field.create_compare_pipeline(),
        "study": study.create_pipeline(),
    }
