app_sources += gnome.compile_resources('st-overlays-resources', 'overlays.gresource.xml', c_name: 'st_overlays')
