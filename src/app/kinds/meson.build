app_sources += files(
  'table.c',
)
