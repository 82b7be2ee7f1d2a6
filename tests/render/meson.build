subdir('pieces')
