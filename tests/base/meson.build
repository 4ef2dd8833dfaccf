unit_tests += [
  'base/test-job.c',
]
