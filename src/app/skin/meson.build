app_sources += files(
  'art-panel.c',
  'look-editor.c',
  'sheet-view.c',
  'subjects.c',
)
