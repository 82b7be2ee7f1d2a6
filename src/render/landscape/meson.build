render_sources += files(
  'st-blob-painter.c',
  'st-contour.c',
  'st-course.c',
  'st-field-painter.c',
  'st-ground-painter.c',
  'st-land.c',
  'st-landscape.c',
  'st-look.c',
  'st-relief-painter.c',
  'st-scatter-painter.c',
  'st-site.c',
  'st-summit-painter.c',
  'st-track-details.c',
  'st-track-painter.c',
  'st-variation.c',
  'st-water-painter.c',
)
render_includes += include_directories('.')
