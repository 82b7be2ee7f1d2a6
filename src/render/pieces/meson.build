render_sources += files(
  'st-art.c',
  'st-badge-art.c',
  'st-card-art.c',
  'st-chips.c',
  'st-colors.c',
  'st-die-art.c',
  'st-label-art.c',
  'st-lettering.c',
  'st-marks.c',
  'st-medal-art.c',
  'st-piece-art.c',
  'st-placing.c',
  'st-rule-zones.c',
  'st-shapes.c',
  'st-unit-art.c',
)
render_includes += include_directories('.')
