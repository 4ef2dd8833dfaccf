/* A dialog that asks for one line of text. */
#pragma once

#include <gtk/gtk.h>

/* `entered` is called only if the designer agrees. `verb` is the button's label, with a mnemonic. */
void spoor_ask_text (GtkWidget *parent,
                     const char *heading,
                     const char *body,
                     const char *initial,
                     const char *verb,
                     void (*entered) (const char *text, gpointer data),
                     gpointer data);
