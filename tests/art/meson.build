unit_tests += [
  'art/test-model.c',
]
