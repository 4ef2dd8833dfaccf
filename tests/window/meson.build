# Each test_*.py drives the real programs with pointer and keys, on a display of its own.
window_tests = [
  'test_analysis.py',
  'test_art.py',
  'test_course_editor.py',
  'test_course_play.py',
  'test_debugging.py',
  'test_editing.py',
  'test_exchange.py',
  'test_for_everyone.py',
  'test_habits.py',
  'test_intents.py',
  'test_keyboards.py',
  'test_limits.py',
  'test_main_job.py',
  'test_modes.py',
  'test_own_game.py',
  'test_people.py',
  'test_player.py',
  'test_player_gamepad.py',
  'test_player_keyboards.py',
  'test_safety.py',
  'test_wayland.py',
]

# These are about keyboards, compositors and sheer size. They are slow, and give the sanitizers no new code to see.
surroundings = ['test_keyboards.py', 'test_limits.py', 'test_player_keyboards.py', 'test_wayland.py']

with_display = find_program(meson.project_source_root() / 'build-aux' / 'with-display')
system_python = find_program('/usr/bin/python3', 'python3')

# The driver makes warnings fatal in Spoor's programs. Those of the display's own services don't count.
window_env = test_env
window_env.set('G_DEBUG', 'gc-friendly')

# GTK keeps much for as long as it runs, so leaks are left to the tests that need no display.
window_env.set('ASAN_OPTIONS', 'detect_leaks=0')

foreach script : window_tests
  test(
    script.replace('test_', 'window-').replace('.py', ''),
    with_display,
    args: [system_python.full_path(), files(script)],
    env: window_env,
    suite: script in surroundings ? ['window', 'surroundings'] : 'window',
    depends: [spoor, spoor_player, spoor_cli, german, catalogues],
    timeout: 300,
    priority: 1,
  )
endforeach

window_env.set('GSETTINGS_SCHEMA_DIR', meson.project_build_root() / 'src' / 'app')
test(
  'window-controls',
  with_display,
  args: [executable('check-controls', 'check-controls.c', dependencies: app_dep)],
  env: window_env,
  suite: 'window',
  depends: schemas,
  timeout: 120,
)
