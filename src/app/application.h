/* The editor as a program: its command line, its shortcuts and its windows. */
#pragma once

#include <gio/gio.h>

GApplication *spoor_application_new (void);

/* Returns the exit status. */
int spoor_application_run (GApplication *application, int argc, char **argv);
