art_resources = []
icon_resources = []

subdir('landscape')
