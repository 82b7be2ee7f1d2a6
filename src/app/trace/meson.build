app_includes += include_directories('.')
app_sources += files(
  'st-align-dialog.c',
  'st-corner-view-paint.c',
  'st-corner-view.c',
  'st-look-alikes.c',
  'st-page-source.c',
  'st-trace-bar.c',
  'st-trace.c',
)
