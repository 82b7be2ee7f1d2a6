app_includes += include_directories('.')
app_sources += files(
  'st-bitmap.c',
  'st-board-view-cursor.c',
  'st-board-view-paint.c',
  'st-board-view-scroll.c',
  'st-board-view-slide.c',
  'st-board-view.c',
  'st-ghost.c',
  'st-map-cache.c',
  'st-map-painter.c',
  'st-mark-art.c',
  'st-mark-group.c',
  'st-mark.c',
  'st-picture.c',
  'st-tiles.c',
  'st-viewport.c',
)
