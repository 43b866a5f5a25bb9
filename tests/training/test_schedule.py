import pytest

from pwd_pipeline.training.schedule import PATIENCE, Schedule


def test_minutes_and_steps_give_one_curve(small_plan):
    by_steps, by_time = small_plan(steps=1000, lr=1), small_plan(steps=None, minutes=10, lr=1)
    for share, rate in [(0, 0.1), (0.5, 0.505), (1, 0.01)]:
        assert Schedule.of(by_steps, 7, 500).lr(by_steps, int(1000 * share), 0) == pytest.approx(rate)
        assert Schedule.of(by_time, 7, 500).lr(by_time, 5, 600 * share) == pytest.approx(rate)
    assert Schedule.of(by_time, 7, 500).progress(5, 700) == 1


@pytest.mark.parametrize(
    ("detector", "optimiser", "lr", "epochs"), [("slmw", "sgd", 0.01, 300), ("mfd", "adam", 0.001, 150)]
)
def test_with_no_budget_the_paper_recipe_runs_all_its_epochs(small_plan, detector, optimiser, lr, epochs):
    plan = small_plan(detector, "paper", steps=None)
    schedule = Schedule.of(plan, 7, 500)
    assert (plan.recipe.optimiser, plan.recipe.lr, schedule.steps) == (optimiser, lr, 7 * epochs)
    assert [schedule.epoch(step, 0) for step in (6, 7, 7 * epochs)] == [0, 1, epochs]
    assert schedule.lr(plan, 7 * epochs, 0) == pytest.approx(lr / 100)


def test_with_no_budget_the_fast_recipe_cools_down_once_validation_stalls(small_plan):
    plan = small_plan(steps=None, lr=1)
    schedule, step = Schedule.of(plan, 7, 500), 5000
    schedule.note_epoch(step, PATIENCE - 1)
    assert (schedule.progress(step, 0), schedule.lr(plan, step, 0)) == (None, 1)
    schedule.note_epoch(step, PATIENCE)
    assert schedule.steps == 6500
    assert [Schedule.of(plan, 7, trees).epoch(3000, 0) for trees in (20, 500, 9000)] == [20, 6, 3]
    assert [schedule.lr(plan, at, 0) for at in (step, schedule.steps)] == pytest.approx([1, 0.01])
