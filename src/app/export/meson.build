app_sources += files(
  'map-dialog.c',
  'pack-check.c',
  'pack-dialog.c',
  'pack-row.c',
)
