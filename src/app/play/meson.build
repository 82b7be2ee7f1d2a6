app_includes += include_directories('.')
app_sources += files('st-play-view.c')
