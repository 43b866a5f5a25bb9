import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from pwd_pipeline.transforms import transform
from tests.imagery.scenes import forest, red_box, with_crown

SCENE = forest(90, 60)


@settings(derandomize=True, database=None, deadline=None, max_examples=50)
@given(
    xs=st.sets(st.integers(0, 90), min_size=2, max_size=2).map(sorted),
    ys=st.sets(st.integers(0, 60), min_size=2, max_size=2).map(sorted),
    flips=st.tuples(st.booleans(), st.booleans()),
    brightness=st.floats(0.7, 1.2),
)
def test_augmented_boxes_stay_on_their_crowns(xs, ys, flips, brightness):
    crown = [xs[0], ys[0], xs[1], ys[1]]
    image, boxes = transform(with_crown(SCENE, crown), np.array([crown], float), *flips, brightness)
    assert boxes[0].tolist() == red_box(image)
