# For a long run: build/tests/fuzz/fuzz-readers SEED ROUNDS, best in a sanitizer build.
test(
  'fuzz',
  executable('fuzz-readers', 'fuzz-readers.c', 'mutate.c', c_args: '-DTESTS_FOLDER="@0@"'.format(meson.project_source_root() / 'tests'), dependencies: support_dep),
  args: ['1', '5000'],
  env: test_env,
  suite: 'fuzz',
  timeout: 120,
)
