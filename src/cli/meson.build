cli = executable(
  'sandtable-cli',
  'main.c',
  'st-cli-check.c',
  'st-cli-convert.c',
  'st-cli-inspect.c',
  'st-cli-render.c',
  'st-cli-replay.c',
  'st-cli-simulate.c',
  'st-cli.c',
  c_pch: gio_pch,
  dependencies: [formats_dep, playtest_dep, render_dep, json_dep],
  install: true,
)
