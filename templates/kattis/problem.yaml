name: Largest Tile
source: maxtile
license: unknown
limits:
  memory: 512
