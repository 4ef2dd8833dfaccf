unit_tests += [
  'layers/test-app-rooms.c',
  'layers/test-layers.c',
]
