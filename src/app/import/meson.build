app_sources += files(
  'actions.c',
  'dialog.c',
  'importer.c',
  'map-watch.c',
  'meaning-list.c',
  'meaning-picker.c',
  'meaning-row.c',
  'pictures.c',
)
