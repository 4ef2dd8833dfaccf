app_sources += files(
  'actions.c',
  'effort.c',
  'generator-dialog.c',
  'histogram.c',
  'playtest-dialog.c',
  'playtest-people.c',
  'playtest-report.c',
  'solve-job.c',
  'verdict.c',
  'winnable-panel.c',
)
