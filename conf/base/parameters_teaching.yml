# `pwd-pipeline teach`, and the page's Improve button. The crops and colours are those of the fast recipe.
teaching:
  steps: 400
  lr: 0.0004 # divided by 1 plus the weight of the anchor below
  # Ground with no mark and no find is nearly all healthy, but nobody has looked. It counts this much, against
  # 1 for checked ground and rejected finds. Finds with no verdict do not count at all.
  unknown_weight: 0.2
  # Marks are mostly on doubtful finds, and alone they would make the model forget the sure ones. So the first
  # model's own scores count this much beside them. That falls to 0 as its mean error on the marks rises to
  # `distrust_at`, measured as a share of its threshold.
  anchor: 1.1
  distrust_at: 0.2
  # Where the first model is distrusted, and finds of any score cover more than this share of the ground around
  # the marks, the light is no longer evened out: see `most_cover` in parameters_training.yml.
  most_cover: 0.5
  # With marks in more places than this, a sample of the places is used.
  most_tiles: 600
  # At least this many confirmed trees must be on the ground that is learned from, and on the held-out ground.
  fewest_trees: 3
