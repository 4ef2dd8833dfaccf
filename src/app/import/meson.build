app_sources += files(
  'actions.c',
  'dialog.c',
  'importer.c',
  'meaning-list.c',
  'meaning-picker.c',
  'meaning-row.c',
  'pictures.c',
)
