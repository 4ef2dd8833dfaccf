unit_tests += [
  'art/test-editing.c',
  'art/test-model.c',
]
