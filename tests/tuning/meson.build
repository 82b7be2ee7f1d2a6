# See docs/players.md.
executable(
  'tune-players',
  'st-arena.c',
  'st-fitting.c',
  'st-spsa.c',
  'tune-players.c',
  dependencies: [formats_dep, playtest_dep],
)
