unit_tests += [
  'formats/test-convert.c',
  'formats/test-export.c',
  'formats/test-import-again.c',
  'formats/test-import-art.c',
  'formats/test-ldtk.c',
  'formats/test-mapping.c',
  'formats/test-own-files.c',
  'formats/test-samples.c',
  'formats/test-stated.c',
  'formats/test-text.c',
  'formats/test-tiled.c',
]
