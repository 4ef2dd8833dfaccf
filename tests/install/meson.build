# Installs into a temporary folder, and looks at what a user would get.
sanitizers = get_option('b_sanitize')
test(
  'install',
  find_program('/usr/bin/python3', 'python3'),
  args: [files('check_installed.py')],
  env: {
    'SPOOR_BUILD': meson.project_build_root(),
    'SPOOR_SOURCE': meson.project_source_root(),
    'SPOOR_CC': ' '.join(cc.cmd_array() + (sanitizers == 'none' ? [] : ['-fsanitize=' + sanitizers])),
    'LC_ALL': 'C.UTF-8',
  },
  suite: 'install',
  timeout: 120,
)

test(
  'translations',
  find_program('/usr/bin/python3', 'python3'),
  args: [files('check_translations.py')],
  env: test_env,
  suite: 'install',
)
