preparation:
  # Metres per pixel to train at. null means default_gsd_m, or the mosaics' own where they are coarser.
  # Images with no georeference are taken as they are, and assumed to have this resolution.
  gsd_m: null
  default_gsd_m: 0.1
  # Shrink all imagery by this whole number, to see how a model would do on coarser imagery.
  coarsen: 1

  # The side of a tile, as in each detector's paper. Smaller images are not enlarged.
  tile_px:
    slmw: 800
    mfd: 640
    scout: 640
  # The least share of a side that neighbouring training tiles have in common. Held-out tiles have none.
  overlap: 0.2
  # A crown cut by a training tile's edge is labelled when this share of its box is in the tile.
  min_visible: 0.3
  # The side of the tile around each verdict. Small, since nobody checked the ground around it.
  verdict_tile_px: 192
  # For tiles cut from a mosaic. Ready tiles are copied as they are.
  jpeg_quality: 95

  # Imagery past any of these limits does not train, and a survey shows it as poor.
  quality:
    max_nodata: 0.9 # share of a tile; nodata is black and harmless, so only slivers go
    max_glare: 0.3 # share that is white with cloud or glare, or has a full green band
    max_shadow: 0.6 # share that is nearly black; real forest under a low sun reaches 0.5
    min_sharpness: 0.16 # real forest scores 0.17 to 0.6, and about 0.14 under a Gaussian blur of 3 px
    # How bright the darkest pixels are. Real forest scores under 0.4. The starter model still works at 0.64
    # (70% haze), and loses a third of its finds at 0.75 (85% haze).
    max_haze: 0.68
    # How far the mean colour is towards magenta or blue. Real ground scores up to 1.1. The starter still works
    # with green at 0.7 of its value, which scores about 1.15, and loses about 10 points of tree AP at 0.5.
    max_cast: 1.15

  # One row a training tile for each entry, as in the YOLOv8-MFD paper.
  augment:
    - {flip_x: false, flip_y: false, brightness: 1.0}
    - {flip_x: true, flip_y: false, brightness: 0.7}
    - {flip_x: false, flip_y: true, brightness: 1.2}
    - {flip_x: true, flip_y: true, brightness: 1.0}

  split:
    test: 0.2 # share of the trees
    val: 0.15 # share of the trees that are left
    seed: 0
    # Fewer labelled trees than this cannot make three sets.
    min_trees: 10
    # A mosaic is cut into blocks of ground no longer than max_block_m. A block with more than max_block_share
    # of the trees is cut again, down to min_block_m. The lengths grow with pixels coarser than default_gsd_m.
    max_block_m: 200
    min_block_m: 20
    max_block_share: 0.1
    # For cross-validation: deal the ground into this many folds, and test on number `fold`, from 0.
    # A split that came with the data is then set aside.
    folds: null
    fold: 0

  # The side of the synthetic region "demo", when it is first made.
  demo_px: 4096

labelling:
  # How many tiles `label` writes in one batch, and their side.
  tiles: 40
  tile_px: 800
  # A model that draws the first boxes, such as data/06_models/anren/scout.
  model: null
  # The stages that LabelImg offers, when neither the region nor the model has any.
  stages: [early, middle, late, dead]
  seed: 0
  # The reviewed survey that `learn` reads. null means the region's own, from the survey pipeline.
  survey: null
