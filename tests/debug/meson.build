unit_tests += [
  'debug/test-debugger.c',
  'debug/test-heavy-levels.c',
  'debug/test-long-games.c',
]
