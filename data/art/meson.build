art_resources = [gnome.compile_resources('st-art-resources', 'art.gresource.xml', c_name: 'st_art')]

subdir('landscape')
