# Change a value here, in conf/local/parameters.yml, or for one run: kedro run --params region=anren

# The name of the data, which every output path carries. "demo" is a synthetic forest, made on first use.
region: demo

# The folder with the region's imagery and labels, when it is not data/01_raw/<region>.
source: null
