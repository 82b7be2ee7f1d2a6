# Each folder compiles its templates and stylesheet into a resource. src/app adds the code.
app_sources = []

subdir('window')
subdir('edit')
subdir('overlays')
subdir('panels')
subdir('import')
subdir('trace')
subdir('briefing')
subdir('play')
subdir('balance')
subdir('print')
subdir('reference')
