test_env = environment({
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
  'LOCPATH': meson.current_build_dir(),
  'PYTHONDONTWRITEBYTECODE': '1',
  'SPOOR_BUILD': meson.project_build_root(),
  'SPOOR_SOURCE': meson.project_source_root(),
})

# A locale that writes a decimal comma, whichever the system has.
german = []
localedef = find_program('localedef', required: false)
if localedef.found()
  german = custom_target(output: 'de_DE.UTF-8', command: [localedef, '-i', 'de_DE', '-f', 'UTF-8', '@OUTPUT@'])
endif

subdir('support')

# Each test-*.c is a GLib test program that needs no display; its folder is its suite.
unit_tests = []
subdir('analysis')
subdir('art')
subdir('base')
subdir('cli')
subdir('course')
subdir('debug')
subdir('edit')
subdir('formats')
subdir('game')
subdir('kinds')
subdir('layers')
subdir('maze')
subdir('player')
subdir('render')
subdir('session')

# GLib has no frame pointers, so it takes the slow unwinder to tell the leak of its isolated folders from ours.
isolated_env = test_env
isolated_env.set('ASAN_OPTIONS', 'fast_unwind_on_malloc=0:malloc_context_size=8')

foreach source : unit_tests
  env = import('fs').read(source).contains('G_TEST_OPTION_ISOLATE_DIRS') ? isolated_env : test_env
  name = source.replace('/test-', '-').replace('/', '-').replace('.c', '')
  program = executable('test-' + name, source, dependencies: support_dep)
  test(name, program, env: env, suite: source.split('/')[0], protocol: 'tap', depends: [spoor_cli, german], timeout: 120)
endforeach

subdir('library')
subdir('install')
subdir('fuzz')
subdir('window')
if has_web
  subdir('web')
endif
subdir('benchmarks')
