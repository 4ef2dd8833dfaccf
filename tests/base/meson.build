unit_tests += [
  'base/test-job.c',
  'base/test-json.c',
]
