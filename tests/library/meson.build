# Linked against the shared library alone, as a game would be.
test(
  'library',
  executable('check-library', 'check-library.c', dependencies: [libspoor_dep, dependency('glib-2.0', include_type: 'system')]),
  env: test_env,
  suite: 'library',
  protocol: 'tap',
)
