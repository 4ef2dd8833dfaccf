unit_tests += [
  'base/test-file.c',
  'base/test-job.c',
  'base/test-json.c',
]
