catalogues = i18n.gettext('spoor', preset: 'glib')[0]
