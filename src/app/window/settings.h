/* What the editor remembers from one day to the next. */
#pragma once

#include <gio/gio.h>

/* Borrowed; the keys are in data/io.github.spoor.Spoor.gschema.xml. */
GSettings *spoor_settings_get (void);

/* The paths of recent files that still exist, newest first. */
GStrv spoor_settings_list_recent (void);
void spoor_settings_add_recent (const char *path);
