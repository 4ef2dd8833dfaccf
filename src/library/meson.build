library_sources = files(
  'public-course.c',
  'public-levels.c',
  'public-maze.c',
  'public-sim.c',
)

library_uses = [kinds_dep]
library_lib = static_library('spoor-library', library_sources, include_directories: includes, dependencies: library_uses)
library_dep = declare_dependency(link_with: library_lib, include_directories: includes, dependencies: library_uses)

# libspoor: the same code for other people's games, with only the functions of spoor.h in sight.
libspoor = shared_library(
  'spoor',
  link_whole: library_lib,
  dependencies: library_uses,
  link_args: '-Wl,--version-script=' + meson.current_source_dir() / 'spoor.map',
  link_depends: 'spoor.map',
  version: meson.project_version(),
  install: true,
)
libspoor_dep = declare_dependency(link_with: libspoor, include_directories: '.')
install_headers('spoor.h')

# Written out, since the generated one would make users install the headers of GLib.
configure_file(
  input: 'spoor.pc.in',
  output: 'spoor.pc',
  configuration: {
    'prefix': get_option('prefix'),
    'libdir': '${prefix}' / get_option('libdir'),
    'includedir': '${prefix}' / get_option('includedir'),
    'version': meson.project_version(),
  },
  install_dir: get_option('libdir') / 'pkgconfig',
)
