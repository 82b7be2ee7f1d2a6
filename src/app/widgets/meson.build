app_includes += include_directories('.')
app_sources += files(
  'st-accessible.c',
  'st-alert.c',
  'st-captions.c',
  'st-choosers.c',
  'st-popovers.c',
  'st-preferences.c',
  'st-shortcuts.c',
  'st-thrift.c',
  'st-toast.c',
  'st-worker.c',
)
