test_env = environment({
  'G_DEBUG': 'fatal-warnings',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
  'PYTHONDONTWRITEBYTECODE': '1',
  'SPOOR_BUILD': meson.project_build_root(),
  'SPOOR_SOURCE': meson.project_source_root(),
})

subdir('support')

# Each test-*.c is a GLib test program that needs no display; its folder is its suite.
unit_tests = run_command(list_files, 'test-*.c', check: true).stdout().split()
foreach source : unit_tests
  name = source.replace('/test-', '-').replace('/', '-').replace('.c', '')
  program = executable('test-' + name, source, dependencies: support_dep)
  test(name, program, env: test_env, suite: source.split('/')[0], protocol: 'tap', depends: spoor_cli, timeout: 120)
endforeach

foreach folder : ['library', 'install', 'fuzz', 'formats']
  if import('fs').exists(folder / 'meson.build')
    subdir(folder)
  endif
endforeach
subdir('window')
subdir('benchmarks')
