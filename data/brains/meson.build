brain_resources = gnome.compile_resources('brain-resources', 'brains.gresource.xml', c_name: 'spoor_brain')
