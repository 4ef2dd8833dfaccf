unit_tests += [
  'maze/test-cases.c',
  'maze/test-decisions.c',
  'maze/test-files.c',
  'maze/test-players.c',
  'maze/test-properties.c',
  'maze/test-senses.c',
]
