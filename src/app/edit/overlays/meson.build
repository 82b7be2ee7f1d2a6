app_includes += include_directories('.')
app_sources += files(
  'st-forces-bar.c',
  'st-overlay-bar.c',
  'st-overlay-keeper.c',
  'st-overlay-legend.c',
  'st-overlay-side.c',
  'st-overlay-unit.c',
  'st-overlay.c',
)
