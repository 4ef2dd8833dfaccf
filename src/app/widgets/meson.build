app_sources += files(
  'ask-text.c',
  'breakpoint-actions.c',
  'form.c',
  'level-form.c',
  'long-list.c',
  'panel.c',
  'row.c',
  'spin.c',
)
