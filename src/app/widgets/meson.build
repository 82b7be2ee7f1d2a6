app_includes += include_directories('.')
app_sources += files('st-preferences.c', 'st-toast.c')
