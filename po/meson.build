i18n.gettext('spoor', preset: 'glib')
