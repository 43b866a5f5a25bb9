# The study to run: kedro run --pipeline=study --params region=anren,study=slmw_ablation
study: null

study_options:
  seeds: [0] # each variant trains once per seed. Three or more show how much of a difference is chance
  jobs: 1 # trials at once. A GPU has room for several of these small networks
  resamples: 2000 # draws of the ground, for the intervals

# A study trains `detector` in several variants on the same tiles, and compares each with the first.
#   set       parameters for every variant
#   variants  name: parameters; `detector` picks another detector
#   switches  name: {parameter: [off, on]}; every combination is a variant
#   folds     cross-validate over this many folds of the ground
#   paper     name: the paper's [mAP50, mAP50-95] in percent, on the paper's own data, shown beside ours
studies:
  slmw_ablation:
    detector: slmw
    switches:
      SFEM: {detectors.slmw.enhancer: [none, sfem]}
      MFAM: {detectors.slmw.attention: [c2psa, mfam]}
      WLIoU: {detectors.slmw.box_loss: [ciou, wliou]}
    paper:
      baseline: [83.9, 38.4]
      SFEM: [84.7, 38.8]
      MFAM: [84.9, 38.9]
      WLIoU: [84.6, 38.8]
      SFEM + MFAM: [85.2, 39.6]
      SFEM + WLIoU: [85.4, 39.5]
      MFAM + WLIoU: [85.5, 39.1]
      SFEM + MFAM + WLIoU: [86.7, 40.1]

  mfd_ablation:
    detector: mfd
    switches:
      MobileViT: {detectors.mfd.backbone: [yolov8n, mobilevit_xxs]}
      Focal: {detectors.mfd.pooling: [sppf, focal]}
      DyHead: {detectors.mfd.dyhead_blocks: [0, 1]}
    paper:
      baseline: [84.2]
      MobileViT: [87.3]
      Focal: [84.7]
      DyHead: [87.3]
      MobileViT + Focal: [85.2]
      MobileViT + DyHead: [87.8]
      Focal + DyHead: [85.5]
      MobileViT + Focal + DyHead: [88.2]

  # The first and last rows of each ablation, which is as much as a CPU can train with several seeds.
  slmw_against_baseline:
    detector: slmw
    variants:
      YOLO11n: &plain_slmw
        detectors.slmw.enhancer: none
        detectors.slmw.attention: c2psa
        detectors.slmw.box_loss: ciou
      SLMW-Net: {}
    paper: {YOLO11n: [83.9, 38.4], SLMW-Net: [86.7, 40.1]}

  mfd_against_baseline:
    detector: mfd
    variants:
      YOLOv8n: {detectors.mfd.backbone: yolov8n, detectors.mfd.pooling: sppf, detectors.mfd.dyhead_blocks: 0}
      YOLOv8-MFD: {}
    paper: {YOLOv8n: [84.2], YOLOv8-MFD: [88.2]}

  # Four things that may hold SLMW-Net's modules back, each changed alone.
  slmw_handicaps:
    detector: slmw
    set: {recipes.fast.slmw.shrink: 2}
    variants:
      as it is: {}
      one crop per image: {recipes.fast.slmw.crops: {collage: 1, side_px: 192}}
      full resolution: {recipes.fast.slmw.shrink: 1}
      temperature 8: {detectors.slmw.temperature: 8}
      WLIoU normalised: {detectors.slmw.wliou_normalised: true}

  mfd_handicaps:
    detector: mfd
    set: {recipes.fast.mfd.shrink: 2}
    variants:
      as it is: {}
      shared DyHead: {detectors.mfd.dyhead_shared: true}
      full resolution: {recipes.fast.mfd.shrink: 1}

  sfem_rivals:
    detector: slmw
    set: *plain_slmw
    variants:
      SFEM: {detectors.slmw.enhancer: sfem}
      FFC: {detectors.slmw.enhancer: ffc}
      PyConv: {detectors.slmw.enhancer: pyconv}
      MSCA: {detectors.slmw.enhancer: msca}
    paper: {SFEM: [84.7], FFC: [84.2], PyConv: [83.9], MSCA: [82.6]}

  mfam_rivals:
    detector: slmw
    set: *plain_slmw
    variants:
      MFAM: {detectors.slmw.attention: mfam}
      CBAM: {detectors.slmw.attention: cbam}
      SimAM: {detectors.slmw.attention: simam}
      Star Blocks: {detectors.slmw.attention: star}
    paper: {MFAM: [84.9], CBAM: [83.1], SimAM: [83.6], Star Blocks: [84.2]}

  box_losses:
    detector: slmw
    set: *plain_slmw
    variants:
      CIoU: {}
      GIoU: {detectors.slmw.box_loss: giou}
      WLIoU favouring easy boxes: {detectors.slmw.box_loss: wliou, detectors.slmw.wliou_favours: easy}
      WLIoU favouring hard boxes: {detectors.slmw.box_loss: wliou, detectors.slmw.wliou_favours: hard}
    paper: {CIoU: [83.6], GIoU: [83.2], WLIoU favouring easy boxes: [84.6]}

  backbones:
    detector: mfd
    set: {detectors.mfd.pooling: sppf, detectors.mfd.dyhead_blocks: 0}
    variants:
      MobileViT: {}
      EfficientNet: {detectors.mfd.backbone: efficientnet_b0}
      EfficientViT: {detectors.mfd.backbone: efficientvit_b0}
      MobileNetV1: {detectors.mfd.backbone: mobilenetv1_100}
      MobileNetV2: {detectors.mfd.backbone: mobilenetv2_100}
    paper: {MobileViT: [87.3], EfficientNet: [86.8], EfficientViT: [85.7], MobileNetV1: [86.9], MobileNetV2: [84.2]}

  other_detectors:
    detector: mfd # its 640 px tiles are those that the export_tiles pipeline writes
    variants:
      SLMW-Net: {detector: slmw}
      YOLOv8-MFD: {}
    # name: a COCO results file of that detector's finds on the exported tiles.
    predictions: {}

  cross_validation:
    detector: slmw
    folds: 5
    variants:
      SLMW-Net: {}

  # Train here; test on each of `regions` before and after fine-tuning on it.
  transfer:
    detector: slmw
    # name: {source: its folder, unless data/01_raw/<name>; stages: {its stage: the model's stage}}
    regions: {}

  coarser_imagery:
    detector: slmw
    variants:
      as flown: {}
      2 times coarser: {preparation.coarsen: 2}
      4 times coarser: {preparation.coarsen: 4}
      8 times coarser: {preparation.coarsen: 8} # 0.8 m from 0.1 m, as Gaofen-2

  # For universe.roboflow.com/project-dkq3q/-9pmdt/dataset/8, as downloaded, with training.recipe=paper.
  roboflow:
    detector: slmw
    set: # all three train as SLMW-Net's paper says
      recipes.paper.yolov8n: {optimiser: sgd, lr: 0.01, warm_up_share: 0.01, batch: 4, epochs: 300}
    variants:
      YOLOv8n: {detector: yolov8n}
      YOLO11n: {detector: yolo11n}
      SLMW-Net: {}
    paper: {YOLOv8n: [85.1], SLMW-Net: [85.3]}

  # Surveys the region with survey.model, or else this detector's newest model, and measures each tree found.
  ndvi:
    detector: slmw
    index:
      nir_band: null # a number from 1. null takes the band tagged as near infrared; with none, greenness is used
      nir_file: null # a georeferenced raster with the near infrared, when the mosaic lacks it
      red_file: null # the red from the same sensor, when the mosaic's own red is on another scale
