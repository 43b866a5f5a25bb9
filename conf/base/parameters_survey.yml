survey:
  # A model's folder, or one version of it. null takes the newest model trained on this region, or else the
  # starter model. The survey command has no region, and takes the starter.
  model: null
  # Where `pwd-pipeline open` keeps the surveys that it makes.
  sites: ~/Pine wilt sites
  # List finds at or above this score. null takes the model's working threshold.
  min_score: null
  # The day of the flight, such as 2026-09-30. null takes it from the imagery's tags or names, where they have one.
  flown: null
  # true says that the imagery is of the same flight as the folder's earlier survey, although it looks different.
  same_flight: false
  # The pixel size of images with no georeference, in metres. null takes them as they are.
  pixel_size_m: null
  # The pixel size of the model's training images, in metres, where they had no georeference.
  model_gsd_m: null
  # A model can learn classes of trees that are not sick. Its finds of these are kept with the weak finds, and
  # labels of these count as rejected, so that none reaches a crew. Letter case does not matter.
  not_sick: [healthy, health, alive, live, normal, green, background, other, 健康, 正常, 其他, 건강, 정상, 기타]
  # Finds down to this share of the working threshold are kept apart, for review.
  weak_share: 0.5
  # So are finds down to this score. Many true trees lie there for a model with a high threshold, such as the starter.
  weak_score: 0.1
  # Windows overlap by this share of the largest crowns that the model trained on. Larger crowns are
  # joined from their pieces, so more overlap costs time and gains little.
  overlap_crowns: 0.5
  # auto takes OpenVINO on the CPU for the scout, and for the others an NVIDIA GPU where there is one.
  device: auto
  # Threads that decode and search. null takes one per core, up to 8.
  threads: null
  # The address of a Dask scheduler, such as tcp://10.0.0.5:8786. null runs on this machine.
  scheduler: null
  # In `pwd-pipeline score`, a find this close to a labelled tree is that tree. About one crown's radius.
  match_m: 3.0
