app_includes += include_directories('.')
app_sources += files('st-scenario-tile.c', 'st-start-page.c')
