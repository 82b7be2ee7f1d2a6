app_includes += include_directories('.')
app_sources += files(
  'st-bitmap.c',
  'st-mark.c',
  'st-picture.c',
)
