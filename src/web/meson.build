# The page's module is the game and the layers under it, compiled once more with clang for WebAssembly.
fs = import('fs')
clang = find_program('clang', required: get_option('web'))
wasm_flags = [
  '--target=wasm32-wasi',
  '--sysroot=/usr',
  '-mbulk-memory',
  '-mnontrapping-fptoint',
  '-msign-ext',
  # Without it, clang 14 crashes on errno.
  '-ftls-model=local-exec',
]
wasm_compile = wasm_flags + ['-nostdlibinc', '-isystem', '/usr/include/wasm32-wasi', '-std=c11', '-O2', '-ffp-contract=off']
has_toolchain = not get_option('web').disabled() and clang.found() and run_command(
  clang, wasm_compile, '-O0', files('probe.c'), '-o', meson.current_build_dir() / 'probe.wasm', check: false,
).returncode() == 0
has_web = get_option('web').require(has_toolchain, error_message: 'clang cannot link for wasm32-wasi').allowed()
page_resources = []

platform_sources = files(
  'platform/arrays.c',
  'platform/cairo-drawing.c',
  'platform/cairo-paths.c',
  'platform/cairo-surfaces.c',
  'platform/characters.c',
  'platform/errors.c',
  'platform/hash-table.c',
  'platform/json.c',
  'platform/memory.c',
  'platform/pango.c',
  'platform/resources.c',
  'platform/strings.c',
)
module_sources = files(
  'module/input.c',
  'module/messages.c',
  'module/module.c',
  'module/pictures.c',
  'module/saving.c',
  'module/translation.c',
)

# Never built: it tells clang-tidy and editors how to read these files.
static_library(
  'spoor-web-for-tools',
  platform_sources + module_sources + files('probe.c'),
  include_directories: [includes, include_directories('../../data/brains')],
  dependencies: [base_deps, cairo_deps],
  build_by_default: false,
)

if has_web
  wasm_compile += ['-Wall', '-Wno-unused', '-Werror=implicit-function-declaration', '-DGETTEXT_PACKAGE="spoor"', '-DSPOOR_PLAY_ONLY']
  wasm_compile += ['-D_WASI_EMULATED_SIGNAL', '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74', '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74']
  wasm_compile += get_option('werror') ? ['-Werror'] : []
  wasm_compile += ['-I', meson.project_source_root() / 'src', '-I', meson.project_build_root() / 'data/brains']
  wasm_compile += ['-isystem', meson.current_source_dir() / 'platform/include']
  foreach flag : run_command(find_program('pkg-config'), '--cflags-only-I', 'json-glib-1.0', 'pangocairo', check: true).stdout().split()
    wasm_compile += ['-isystem', flag.substring(2)]
  endforeach
  # At any higher level clang would run wasm-opt, if that is installed, and it fails on a stripped module.
  wasm_link = wasm_flags + ['-O0', '-Wl,--strip-all,-z,stack-size=1048576,--stack-first']

  wasm_groups = {
    'platform': platform_sources,
    'rules': base_sources + art_sources + core_sources + maze_sources + course_sources + kinds_sources,
    'page': render_sources + game_sources + module_sources,
  }
  # These need files or threads. The linker drops whatever else a page never calls.
  left_out = ['base/system/', 'base/translation.c', 'render/picture.c', 'render/course/overlay-']
  wasm_objects = {}
  spoken_sources = []
  foreach group, sources : wasm_groups
    objects = []
    foreach source : sources
      path = (fs.parent(source) / fs.name(source)).split('src/')[-1]
      is_wanted = true
      foreach start : left_out
        is_wanted = is_wanted and not path.startswith(start)
      endforeach
      if is_wanted
        objects += custom_target(
          input: source,
          output: path.underscorify() + '.o',
          depfile: path.underscorify() + '.d',
          command: [clang, wasm_compile, '-MD', '-MF', '@DEPFILE@', '-c', '@INPUT@', '-o', '@OUTPUT@'],
          depends: path.endswith('presets.c') or path.endswith('kit.c') or path.endswith('resources.c') ? brain_resources : [],
        )
        # A player is never shown an explanation or an overlay.
        spoken_sources += path.contains('explain') or path.startswith('render/') ? [] : source
      endif
    endforeach
    wasm_objects += {group: objects}
  endforeach

  wasm_module = custom_target(
    input: wasm_objects['platform'] + wasm_objects['rules'] + wasm_objects['page'],
    output: 'spoor.wasm',
    command: [clang, wasm_link, '-mexec-model=reactor', '@INPUT@', '-o', '@OUTPUT@'],
  )
  page_script = custom_target(
    input: files(
      'page/module.js',
      'page/canvas.js',
      'page/storage.js',
      'page/sound.js',
      'page/screens.js',
      'page/address.js',
      'page/play.js',
      'page/input.js',
      'page/main.js',
    ),
    output: 'page.js',
    command: [find_program('cat'), '@INPUT@'],
    capture: true,
  )
  page_messages = custom_target(
    input: spoken_sources,
    output: 'messages.json',
    command: [find_program(meson.project_source_root() / 'build-aux/list-messages'), find_program('xgettext'), '@INPUT@'],
    capture: true,
  )
  page_resources = gnome.compile_resources(
    'page-resources',
    'page.gresource.xml',
    c_name: 'spoor_page',
    dependencies: [wasm_module, page_script, page_messages],
  )
endif

web_lib = static_library(
  'spoor-web',
  'page.c',
  page_resources,
  c_args: '-DHAVE_WEB=@0@'.format(has_web.to_int()),
  include_directories: includes,
  dependencies: kinds_dep,
)
web_dep = declare_dependency(link_with: web_lib, include_directories: includes, dependencies: kinds_dep)
