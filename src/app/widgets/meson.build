app_sources += files(
  'ask-text.c',
  'breakpoint-actions.c',
  'form.c',
  'level-form.c',
  'long-list.c',
  'name-row.c',
  'outline.c',
  'panel.c',
  'row.c',
  'spin.c',
)
