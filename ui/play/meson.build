app_sources += gnome.compile_resources('st-play-resources', 'play.gresource.xml', c_name: 'st_play')
