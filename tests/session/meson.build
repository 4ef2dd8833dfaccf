unit_tests += [
  'session/test-aimer.c',
]
