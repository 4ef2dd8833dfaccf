# Linked against the shared library alone, as a game would be.
test(
  'library',
  executable('check-library', 'check-library.c', dependencies: [libspoor_dep, dependency('glib-2.0', include_type: 'system')]),
  env: test_env,
  suite: 'library',
  protocol: 'tap',
)

# The install test plays the example. Building it here too puts it under the project's warnings.
executable('terminal-game', '../../examples/terminal-game.c', dependencies: libspoor_dep)
