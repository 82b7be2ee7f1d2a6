app_includes += include_directories('.')
app_sources += files(
  'st-draft.c',
  'st-opening.c',
  'st-origin.c',
  'st-recent.c',
  'st-recovery.c',
  'st-window-actions.c',
  'st-window-chooser.c',
  'st-window-draft.c',
  'st-window-export.c',
  'st-window-print.c',
  'st-window-save.c',
  'st-window-views.c',
  'st-window.c',
)
