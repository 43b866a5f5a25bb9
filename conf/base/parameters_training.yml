training:
  recipe: fast # or paper: each paper's optimiser, schedule, batch and whole tiles
  # The schedule fits itself to one of these. With neither, `paper` runs all its epochs and `fast` runs
  # until validation stops improving. Only `steps` gives the same weights on every run.
  minutes: null
  steps: null
  seed: 0
  start_from: null # a model's folder, to fine-tune it
  # With no `start_from`, train_scout starts from the starter model. false starts from timm's backbone instead.
  from_starter: true
  backbone_weights: null # timm's model.safetensors, on a machine that cannot download it
  accelerator: auto # the GPU when there is one; or cpu, cuda
  devices: 1 # processes on this machine, one per GPU
  machines: 1 # above 1, set MASTER_ADDR, MASTER_PORT and NODE_RANK on each
  workers: null # threads that load batches; null is none on a CPU and up to 8 on a GPU
  cache_mb: 1200 # decoded tiles kept in memory
  validation_tiles: 200 # at most this many choose the checkpoint; all of them choose the threshold
  overlap_iou: 0.4 # finds that overlap by more are one tree
  nested_share: 0.7 # and so are finds that share more than this of the smaller box
  # 0 gives each find its likeliest stage, and then a rare, subtle stage is almost never named. 1 chooses as if
  # all stages were equally common.
  rare_stages: 0.75

detectors:
  yolov8n: &yolov8n
    backbone: yolov8n # yolov8n, yolo11n or any timm model
    pretrained: false # timm backbones only
    strides: [8, 16, 32] # the backbone's outputs that are used
    enhancer: none # after each of those outputs: none, sfem, ffc, pyconv, msca
    pooling: sppf # on the coarsest: none, sppf, focal
    attention: none # after the pooling: none, c2psa; or, before each head too, mfam, cbam, simam, star
    neck: c2f # c2f, c3k2, merge
    dyhead_blocks: 0
    dyhead_shared: false # true gives all levels one width and one set of weights: smaller than the paper's
    temperature: 1 # the first factor on the cosines in MFAM's attention
    width: 64 # channels of a shared DyHead and of the merge neck
    head: yolov8 # yolov8, yolo11, light
    presence: false # true gives one score for a tree of any stage, which the stages then divide
    box_loss: ciou # ciou, giou, wliou
    wliou_k: 0.5 # the paper gives no value
    wliou_favours: easy # easy weighs a box by IoU^k, as printed; hard by (1 - IoU)^k, as the text asks
    wliou_normalised: false # true divides by the sum of those weights, as the paper does
  yolo11n: &yolo11n
    <<: *yolov8n
    backbone: yolo11n
    attention: c2psa
    neck: c3k2
    head: yolo11
  slmw:
    <<: *yolo11n
    enhancer: sfem
    attention: mfam
    box_loss: wliou
  mfd:
    <<: *yolov8n
    backbone: mobilevit_xxs
    pooling: focal
    dyhead_blocks: 1
  scout:
    <<: *yolov8n
    backbone: mobilenetv4_conv_small.e2400_r224_in1k
    pretrained: true
    # With 4 too, boxes fit a little better, and a survey takes longer. Without 16, it loses 10 points of mAP50.
    strides: [8, 16]
    pooling: none
    neck: merge
    width: 48 # a wider or deeper scout scored no better
    head: light
    presence: true

recipes:
  fast:
    yolo11n: &fast
      optimiser: adamw # adamw, adam, sgd
      # For the scout, 0.007 gained 3 points of mAP50 on discoloured/val, but none on other folds or on larch.
      lr: 0.003
      final_lr_share: 0.01 # the rate falls in a line to this share of itself
      fine_tune_lr_share: 0.3 # of `lr`, with `training.start_from`
      momentum: 0.9
      weight_decay: 0.15 # never on norms and biases. With the heavy stage loss below, it gained 3 points in long runs
      warm_up_share: 0.03 # of the run
      average_share: 0.25 # the saved weights average about this last share of the steps
      loss_weights: [7.5, 1.5, 1.5] # box, stage, distribution
      # Each crown counts the same in the box loss. Without this, boxes came out about 5% too large.
      equal_crowns: true
      batch: 4 # images per step, in each process
      nominal_batch: null # gradients add up over steps until this many images are seen
      epochs: null # passes over the tiles, when no budget is given; null runs until validation stops improving
      # The network sees the image shrunk by this. null is 2 where the median crown stays above `least_crown_px`.
      shrink: null
      least_crown_px: 16
      # true does not shrink where crowns cover more than `most_cover`, since small crops then hold enough trees.
      # On larch, that gained 2 to 5 points of mAP50. Surveys take four times as long.
      full_size_if_dense: true
      # null trains on whole tiles, with the flips and brightness of their rows.
      crops: &crops
        side_px: 96 # after shrinking; it grows where crowns are too large for it
        collage: 2 # an image is this many crops across and down. Single crops scored about 3 points less
        tree_share: 0.4 # of the crops, drawn around a tree; the others fall anywhere
        stage_balance: 0.5 # 0 draws every tree alike, 1 every stage alike
        tile_balance: 0.85 # 0 draws every tree alike, 1 every tile with trees alike, which favours lone trees
        least_visible: 0.6 # a crown with less of its box in the crop is not a target
        scale: 1.4 # up to this much larger or smaller
        stretch: 1.15 # of width against height
        turn_share: 0.5 # of the crops, turned by any angle; all get a quarter turn at random
        mirror: false # true mirrors half the crops, for tiles that have no flipped rows
        # These four are the largest factor, up or down. Stronger changes of colour cost 1.6 points of mAP50.
        brightness: 1.2
        contrast: 1.1
        saturation: 1.1
        white_balance: 1.01
        hue_degrees: 1 # keep it small: hue tells the stages apart
        noise: 1 # the largest standard deviation, in levels of 255
        cloud_share: 0.05 # of the crops with no tree, veiled in made-up cloud
        # The model reads colour and brightness against the ground around each crown, which undoes casts, haze
        # and low light. The changes of colour above then follow that. Fine-tuning keeps the first model's way.
        # For the starter, it scored 6 to 11 points of tree AP above training on random light.
        even_light: true
        # Where labelled crowns cover more than this share of the ground, the light is left as it is, because
        # evening it out would also remove the colour of the stages. On larch that cost 8 points of mAP50.
        most_cover: 0.25
        cast: 1.35 # with even_light, the largest factor on each channel before the light is evened out
        small_share: 0.04 # of the crops, shrunk further, so that small crowns are found
        small_scale: 3 # by up to this factor
        # Of the crops, with a clump pasted from the crowns of their tile. More clumps raise recall in an
        # outbreak and lower mAP50: 0.002 gave 0.62 and 66.2, and 0.008 gave 0.91 and 64.9.
        clump_share: 0.004
        nodata_share: 0.03 # of the crops, cut by the edge of a flight
        # Of the crops, drawn around the network's own false alarms, which each epoch renews. Keep it small: a
        # confident false alarm is often a sick tree without a label.
        mined_share: 0.03
    yolov8n: *fast
    slmw: *fast
    mfd: *fast
    scout:
      <<: *fast
      batch: 8
      full_size_if_dense: false # the scout is for speed
  paper:
    slmw: &slmw_paper
      <<: *fast
      optimiser: sgd
      lr: 0.01
      momentum: 0.937
      weight_decay: 0.0005
      warm_up_share: 0.01 # 3 epochs
      batch: 4
      loss_weights: [7.5, 0.5, 1.5]
      equal_crowns: false
      nominal_batch: 64
      epochs: 300
      shrink: 1
      crops: null
    mfd: &mfd_paper
      <<: *slmw_paper
      optimiser: adam
      lr: 0.001
      warm_up_share: 0.02 # 3 epochs
      batch: 16
      epochs: 150
    yolo11n: *slmw_paper
    yolov8n: *mfd_paper
