app_includes += include_directories('.')
app_sources += files('st-editor.c')

subdir('overlays')
subdir('panels')
