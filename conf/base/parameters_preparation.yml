preparation:
  # Imagery past any of these limits does not train, and a survey shows it as poor.
  quality:
    max_nodata: 0.9 # share of a tile; nodata is black and harmless, so only slivers go
    max_glare: 0.3 # share that is white with cloud or glare
    max_shadow: 0.6 # share that is nearly black; real forest under a low sun reaches 0.5
    min_sharpness: 0.17 # real forest scores 0.19 to 0.6, and about 0.16 under a Gaussian blur of 2 px
