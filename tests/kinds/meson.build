unit_tests += [
  'kinds/test-kinds.c',
]
