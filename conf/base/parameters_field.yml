# From a survey to lists for crews and offices. The commands obey these too.
field:
  # The survey's folder, when it is not the one that the survey pipeline writes for the region.
  survey: null
  # The trees that crews get: any of suspect, confirmed, felled, not_found, rejected and weak.
  statuses: [suspect, confirmed]
  # The pipeline writes the crews' list once in each of these: xlsx, html (sheets to print), zip, csv, kml,
  # gpx, geojson, shp, gpkg.
  formats: [xlsx, csv, kml, gpx]
  # Such as EPSG:4549 (CGCS2000) or EPSG:5186 (Korea 2000); null is WGS84, which KML and GPX always use.
  crs: null
  # true adds GCJ-02, which phone maps in mainland China use, to tables. KML and GPX are then in it, and say so.
  gcj02: false
  # Of the crew pack, the summary and the page: en, zh or ko. null is English, and the page follows the browser.
  language: null
  # The side of a random plot in the check for missed trees. One plot should fit on a screen, with its crowns clear.
  plot_m: 50
  # The share of the sick trees that your contract asks for.
  recall_target: 0.9
  # On the map page, an outbreak is three or more trees for crews, each within this distance of another.
  outbreak_m: 20

  compartments:
    # A GeoPackage, shapefile, GeoJSON or KML of polygons.
    file: null
    # Its layer, where it has several, and the column that names a compartment, where that is not plain.
    layer: null
    name: null

  buffers:
    # Set these to the distances in your own control rules.
    radii_m: [20, 50]
    # A find is a suspect until a person confirms it, and a buffer can condemn healthy trees.
    statuses: [confirmed]

  compare:
    # The folder of the earlier flight's survey.
    before: null
    # Two finds farther apart than this, once the shift between the flights is removed, are two trees.
    distance_m: 5.0
    # The largest shift to look for. Mosaics made without ground control are commonly off by several metres.
    max_shift_m: 20.0
