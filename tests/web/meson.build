# Each of these two is built natively and as WebAssembly.
twice_built = []
foreach name, objects : {'check-platform': [], 'replay': wasm_objects['rules']}
  twice_built += executable(name, name + '.c', dependencies: kinds_dep)
  own = []
  foreach source : [name, 'untranslated']
    own += custom_target(
      input: source + '.c',
      output: '@0@-@1@.o'.format(name, source),
      depfile: '@0@-@1@.d'.format(name, source),
      command: [clang, wasm_compile, '-MD', '-MF', '@DEPFILE@', '-c', '@INPUT@', '-o', '@OUTPUT@'],
    )
  endforeach
  twice_built += custom_target(
    input: own + objects + wasm_objects['platform'],
    output: name + '.wasm',
    command: [clang, wasm_link, '@INPUT@', '-o', '@OUTPUT@'],
    build_by_default: true,
  )
endforeach

# Never built: it tells clang-tidy and editors how to read the file.
static_library('untranslated-for-tools', 'untranslated.c', dependencies: base_deps, build_by_default: false)

web_programs = [twice_built, executable('draw-frame', 'draw-frame.c', dependencies: game_dep), spoor_cli, german, catalogues]
foreach name : ['module', 'page', 'pictures', 'play']
  test(
    'web-' + name,
    system_python,
    args: files('test_@0@.py'.format(name)),
    env: window_env,
    suite: ['web', 'window'],
    depends: web_programs,
    timeout: 300,
    priority: 1,
  )
endforeach
benchmark('web', system_python, args: files('bench_page.py'), env: test_env, depends: web_programs, timeout: 300, verbose: true)
