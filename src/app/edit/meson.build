app_includes += include_directories('.', 'tools')
app_sources += files(
  'st-board-size-dialog.c',
  'st-clipboard.c',
  'st-edit-keys.c',
  'st-edit-marks.c',
  'st-edit-menus.c',
  'st-edit-view.c',
  'st-editor.c',
  'st-label-popover.c',
  'st-map-actions.c',
  'st-map-bars.c',
  'st-map-input.c',
  'st-selection-actions.c',
  'st-status-bar.c',
  'st-tool-actions.c',
  'st-tool-bar.c',
  'st-tool-driver.c',
  'tools/st-band-tool.c',
  'tools/st-bench.c',
  'tools/st-brush-tool.c',
  'tools/st-carry-tool.c',
  'tools/st-eraser-tool.c',
  'tools/st-fill-tool.c',
  'tools/st-flank-tool.c',
  'tools/st-label-tool.c',
  'tools/st-paste-tool.c',
  'tools/st-picker-tool.c',
  'tools/st-select-tool.c',
  'tools/st-toggle-tool.c',
)

subdir('overlays')
subdir('panels')
