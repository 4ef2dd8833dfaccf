# Each test_*.py drives the real programs with pointer and keys, on a display of its own.
window_tests = [
  'test_analysis.py',
  'test_course_editor.py',
  'test_course_play.py',
  'test_debugging.py',
  'test_editing.py',
  'test_exchange.py',
  'test_main_job.py',
  'test_player.py',
  'test_player_gamepad.py',
  'test_safety.py',
]

with_display = find_program(meson.project_source_root() / 'build-aux' / 'with-display')
system_python = find_program('/usr/bin/python3', 'python3')
foreach script : window_tests
  test(
    script.replace('test_', 'window-').replace('.py', ''),
    with_display,
    args: [system_python.full_path(), files(script)],
    env: test_env,
    suite: 'window',
    timeout: 300,
    priority: 1,
  )
endforeach
