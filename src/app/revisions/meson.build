app_includes += include_directories('.')
app_sources += files('st-comparison.c', 'st-revisions-dialog.c')
