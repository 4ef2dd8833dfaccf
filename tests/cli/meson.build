unit_tests += [
  'cli/test-advice.c',
  'cli/test-playing.c',
]
