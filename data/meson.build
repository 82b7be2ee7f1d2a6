subdir('catalogue')
subdir('art')
subdir('schema')
subdir('desktop')
