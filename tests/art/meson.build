unit_tests += [
  'art/test-editing.c',
  'art/test-files.c',
  'art/test-model.c',
]
