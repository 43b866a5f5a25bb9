imagery:
  # The three bands to show as red, green and blue, by number from 1 or by name: [3, 2, 1] for Gaofen-2,
  # [nir, red, green] for false colour. null follows the file's own tags.
  bands: null
  # The pixel value that becomes 255. null leaves 8-bit imagery alone, and measures deeper imagery once a
  # file. Set it when one 16-bit scene is cut into many files, so that all get the same scaling.
  white: null
  # The value of ground that was not flown, where the file does not say.
  nodata: null
  # The coordinate system of images that have a world file and no .prj, such as EPSG:32650.
  crs: null
  # The local shift to WGS84 of an old datum, such as Xian 1980, Beijing 1954 or TWD67, in any mosaic, layer or
  # list: [dx, dy, dz] in metres, or the seven numbers of PROJ's +towgs84. Your surveyor has it.
  datum_shift: null

labels:
  # The encoding of tables, text files and shapefiles that are not in UTF-8, such as gbk or cp949.
  encoding: null
  # The column that holds the stage in a table or map layer. null looks for stage, label, class and the like.
  stage_column: null
  # Old name to new name. Two names with one new name are merged: {sick-tree: middle, brown: middle}.
  rename: {}
  # Names whose boxes are left out, such as [healthy].
  ignore: []
  # The stage of trees in a file that has no stage column, such as a crew's list of points.
  default_stage: affected
  # The side of the box around a tree that is labelled as a point. A mature pine's crown is 3 to 6 m across.
  point_crown_m: 4.0
  # The same, for images with no georeference.
  point_crown_px: 40
  # The coordinate system of map labels that carry none, such as a CSV of eastings and northings.
  crs: null
