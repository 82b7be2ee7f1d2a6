app_sources += gnome.compile_resources('st-window-resources', 'window.gresource.xml', c_name: 'st_window')
