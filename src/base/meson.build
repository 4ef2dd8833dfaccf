base_sources = files(
  'error.c',
  'json-guard.c',
  'json-parse.c',
  'json-reader.c',
  'json-writer.c',
  'spelling.c',
  'system/file.c',
  'system/job.c',
  'text.c',
  'translation.c',
)

base_uses = [base_deps]
base_lib = static_library('spoor-base', base_sources, include_directories: includes, dependencies: base_uses)
base_dep = declare_dependency(link_with: base_lib, include_directories: includes, dependencies: base_uses)
