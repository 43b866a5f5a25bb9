# Only `kedro run --pipeline=train_starter` reads these. It rebuilds the model that comes with the package.
starter:
  data: null # the folder that holds the sources
  # Each source is a folder under `data`. Set one to null to leave it out. A source shows one of:
  #   sick_trees   photos with a box on each sick tree; `stages` says which stage each class is
  #   all_crowns   photos with a box on every crown, sick or not
  #   live_crown, dead_crown   one small photo per crown
  #   look_alikes  photos with no sick tree
  # Photos are resized by `scale`, to about 10 cm per pixel. Those whose names fit a pattern under `val` choose
  # the checkpoint and the threshold. Those that fit one under `unseen` are not used, and are left for tests.
  sources:
    huoditang:
      folder: huoditang
      shows: sick_trees
      stages: {sick-tree: discoloured, dead-tree: dead}
      val: ["DJI_????????1624*"]
      credit: Huoditang diseased and dead trees, by the Roboflow workspace ccs-workspace-1dust. CC BY 4.0.
    larch:
      folder: larch
      shows: all_crowns
      val: [B01_00*]
      unseen: [B03_*]
      credit: >-
        Forest Damages - Larch Casebearer 1.0, by the Swedish Forest Agency, National Forest Data Lab, 2021.
        CDLA-Permissive.
    neon_alive: &neon
      folder: neon_crowns/alive
      shows: live_crown
      val: ["*_ABBY_*", "*_BART_*", "*_TALL_*"]
      credit: Imagery by NEON, CC0. Crowns labelled by Weinstein et al., weecology/DeepTreeAttention, MIT.
    neon_dead:
      <<: *neon
      folder: neon_crowns/dead
      shows: dead_crown
    village:
      folder: look_alikes/village
      shows: look_alikes
      val: [img_489*, img_490*]
      unseen: [img_485*, img_487*, img_488*]
      credit: Andrew Zaborowski and OpenStreetMap-PL, merkato/odm_boruszyn_kap. CC BY 3.0.
    soil:
      folder: look_alikes/soil
      shows: look_alikes
      val: [IMG_937*]
      unseen: [IMG_935*, IMG_936*]
      credit: Dennis Baldwin, OpenDroneMap/odm_data_caliterra. CC0.
    autumn:
      folder: look_alikes/autumn
      shows: look_alikes
      val: ["*_1641*", "*_1642*"]
      unseen: ["*_1632*", "*_1633*"]
      credit: OpenDroneMap/odm_data_garfield_msp. CC0.
    brighton:
      folder: brighton
      shows: look_alikes
      scale: 0.5
      unseen: ["*"] # a whole site, so that one figure for false alarms comes from new ground
      credit: Piero Toffanin, pierotofy/drone_dataset_brighton_beach. BSD-2-Clause.
  seed: 0
  tile_px: 384
  tiles: {train: 3000, val: 200}
  # Each of these gained 3 to 7 points of tree AP on real imagery: gaps in the canopy and odd live crowns among the
  # negatives; sick crowns that are always clearly less green than their forest; outbreaks in few tiles only.
  # Real dead crowns in their own colours found more grey trees, but cost 5 to 7 points.
  scenes: {canopy: 0.28, stand: 0.24, planted: 0.2, look_alike: 0.28} # shares of the tiles
  # The working threshold is raised until the validation look-alikes give no more false alarms than this.
  false_alarms_per_mpx: 0.5
  # A find down to half of the threshold is listed too, where this many listed finds stand within 12 m of it.
  outbreak_trees: 3

  # The starter is a scout on the fast recipe. These replace values in parameters_training.yml.
  training:
    steps: 2500 # 5,000 and 10,000 scored no better, and gave more false alarms
    rare_stages: 0
    cache_mb: 4000
    validation_tiles: 250 # as many training tiles are searched for false alarms after each epoch
  recipe:
    shrink: 2
  crops:
    mirror: true
    most_cover: 1
    tree_share: 0.5
    stage_balance: 0
    tile_balance: 0.9
    contrast: 1.3
    saturation: 1.25
    white_balance: 1.03
    hue_degrees: 4
    cast: 1.3
    small_share: 0.02
    clump_share: 0 # the tiles have their own
    nodata_share: 0.06
    mined_share: 0.2

  # These go on the card as they are.
  known_failures:
    - It lists discoloured and dead crowns of any cause and species. It cannot tell pine wilt disease.
    - It misses many trees of a stand that is all grey, and nearly all where the ground is grey too.
    - It misses many crowns that are under about 2 m across, in deep shade, or half under nodata.
    - It lists some red roofs, cars, patches of bare earth and broadleaves in autumn colour.
    - It learned the two stages mostly from made-up colours, and often takes one for the other.
    - It has not been tested on red pines over red soil, or on a real stand of grey spruce.
