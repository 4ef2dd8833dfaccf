unit_tests += [
  'cli/test-playing.c',
]
