app_includes += include_directories('.')

app_sources += files(
  'st-battle-form.c',
  'st-briefing-view.c',
  'st-choice-field.c',
  'st-language-form.c',
  'st-languages.c',
  'st-param-choices.c',
  'st-param-control.c',
  'st-prose-form.c',
  'st-rule-browser.c',
  'st-rule-edits.c',
  'st-rule-form.c',
  'st-rule-row.c',
  'st-rules-form.c',
  'st-sentence-row.c',
  'st-side-form.c',
  'st-trigger-row.c',
  'st-triggers-form.c',
  'st-use-form.c',
  'st-word-wrap.c',
)
