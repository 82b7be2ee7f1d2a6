app_includes += include_directories('.')
app_sources += files(
  'st-booklet-form.c',
  'st-counts-form.c',
  'st-export-dialog.c',
  'st-own-pieces.c',
  'st-page-view.c',
  'st-print-form.c',
  'st-print-job.c',
  'st-print-operation.c',
  'st-print-preferences.c',
  'st-sheet-pane.c',
)
