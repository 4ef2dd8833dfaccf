unit_tests += [
  'maze/test-cases.c',
  'maze/test-decisions.c',
  'maze/test-effects.c',
  'maze/test-files.c',
  'maze/test-modes.c',
  'maze/test-players.c',
  'maze/test-properties.c',
  'maze/test-senses.c',
  'maze/test-tile-types.c',
]
