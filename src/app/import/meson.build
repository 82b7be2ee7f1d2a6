app_includes += include_directories('.')
app_sources += files('st-checklist.c', 'st-import-report.c', 'st-play-checklist.c', 'st-prose-review.c')
