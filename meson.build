project(
  'spoor',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')
app_id = 'io.github.spoor.Spoor'

config = configuration_data()
config.set_quoted('SPOOR_APP_ID', app_id)
config.set_quoted('SPOOR_VERSION', meson.project_version())
config.set_quoted('SPOOR_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
configure_file(output: 'config.h', configuration: config)

add_project_arguments(
  '-DGETTEXT_PACKAGE="spoor"',
  '-DG_LOG_DOMAIN="Spoor"',
  # Debian 12 is the floor.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  # A saved shot must fly the same in every build.
  '-ffp-contract=off',
  cc.get_supported_arguments(
    '-fno-semantic-interposition',
    '-Wformat=2',
    '-Wimplicit-fallthrough',
    '-Wlogical-op',
    '-Wmissing-prototypes',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

base_deps = [
  dependency('gio-2.0', version: '>= 2.74', include_type: 'system'),
  dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system'),
  cc.find_library('m'),
]
cairo_deps = [dependency('pangocairo', include_type: 'system')]
gtk_deps = [
  dependency('gtk4', version: '>= 4.8', include_type: 'system'),
  dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
]
includes = include_directories('.', 'src')

# The layers, each using only those before it. spoor-cli makes the packs that the player compiles in.
subdir('data/brains')
subdir('src/base')
subdir('src/art')
subdir('src/core')
subdir('src/maze')
subdir('src/course')
subdir('src/kinds')
subdir('src/library')
subdir('src/analysis')
subdir('src/edit')
subdir('src/debug')
subdir('src/session')
subdir('src/formats')
subdir('src/render')
subdir('src/game')
subdir('src/web')
subdir('src/cli')
subdir('levels')
subdir('ui')
toolkit_pch = meson.current_source_dir() / 'src/view/pch/toolkit.h'
subdir('src/view')
subdir('src/player')
subdir('src/app')

subdir('data')
subdir('po')
subdir('tests')
