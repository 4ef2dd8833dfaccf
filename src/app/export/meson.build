app_sources += files(
  'actions.c',
  'map-dialog.c',
  'pack-check.c',
  'pack-dialog.c',
  'pack-row.c',
)
