# The layers, lowest first. Each sees the headers of its own dependencies and no others.
subdir('rules')
subdir('scenario')
subdir('formats')
subdir('playtest')
subdir('render')
subdir('cli')
subdir('app')
