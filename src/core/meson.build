core_sources = files(
  'error.c',
  'file.c',
  'heat.c',
  'job.c',
  'json-parse.c',
  'json-reader.c',
  'json-tree.c',
  'json-writer.c',
  'kind.c',
  'level.c',
  'pack.c',
  'problem.c',
  'run.c',
  'seek.c',
  'spelling.c',
  'timeline.c',
  'trace.c',
  'translation.c',
)

core_uses = [base_deps]
core_lib = static_library('spoor-core', core_sources, include_directories: includes, dependencies: core_uses)
core_dep = declare_dependency(link_with: core_lib, include_directories: includes, dependencies: core_uses)
