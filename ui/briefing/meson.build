app_sources += gnome.compile_resources('st-briefing-resources', 'briefing.gresource.xml', c_name: 'st_briefing')
