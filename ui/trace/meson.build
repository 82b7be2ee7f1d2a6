app_sources += gnome.compile_resources('st-trace-resources', 'trace.gresource.xml', c_name: 'st_trace')
