unit_tests += [
  'layers/test-layers.c',
]
