app_includes += include_directories('.')

subdir('overlays')
subdir('panels')
