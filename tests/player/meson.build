unit_tests += [
  'player/test-course-game.c',
  'player/test-follow.c',
  'player/test-game.c',
  'player/test-progress.c',
  'player/test-seats.c',
  'player/test-sounds.c',
]
