view_sources = files(
  'accessible.c',
  'canvas-gestures.c',
  'canvas.c',
  'dialogs.c',
  'keys.c',
  'style.c',
  'texture.c',
  'thumbnail.c',
  'toast.c',
)

view_uses = [render_dep, gtk_deps]
view_lib = static_library('spoor-view', view_sources, ui_resources, c_pch: toolkit_pch, include_directories: includes, dependencies: view_uses)
view_dep = declare_dependency(link_with: view_lib, include_directories: includes, dependencies: view_uses)
