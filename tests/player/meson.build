unit_tests += [
  'player/test-course-game.c',
  'player/test-progress.c',
  'player/test-sounds.c',
]
