app_includes += include_directories('.')

app_sources += files(
  'st-balance-card.c',
  'st-balance-details.c',
  'st-balance-meter.c',
  'st-balance-summary.c',
  'st-balance-view.c',
  'st-chart-view.c',
  'st-heat-card.c',
  'st-history-card.c',
  'st-job.c',
  'st-suggestions-card.c',
  'st-table-game-dialog.c',
  'st-unit-table.c',
)
