app_includes += include_directories('.')

app_sources += files(
  'st-battle-form.c',
  'st-briefing-view.c',
  'st-language-form.c',
  'st-languages.c',
  'st-param-row.c',
  'st-prose-form.c',
  'st-rule-form.c',
  'st-rules-form.c',
  'st-side-form.c',
)
