app_sources += gnome.compile_resources('st-panels-resources', 'panels.gresource.xml', c_name: 'st_panels')
