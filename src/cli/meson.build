cli = executable(
  'sandtable-cli',
  'main.c',
  'st-check-command.c',
  'st-cli.c',
  'st-convert-command.c',
  'st-inspect-command.c',
  'st-render-command.c',
  'st-replay-command.c',
  'st-simulate-command.c',
  dependencies: [formats_dep, playtest_dep, render_dep, json_dep],
  install: true,
)
