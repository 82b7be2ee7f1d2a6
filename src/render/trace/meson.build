render_sources += files(
  'st-likeness.c',
  'st-page-pdf.c',
  'st-page.c',
  'st-projection.c',
  'st-straighten.c',
)
render_includes += include_directories('.')
