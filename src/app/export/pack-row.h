/* One level in the Export dialog: its problems, its runs, and the offer to solve it. */
#pragma once

#include "app/export/pack-check.h"
#include "app/widgets/panel.h"

GtkWidget *spoor_export_row_new (SpoorSession *session);
void spoor_export_row_show (GtkWidget *row, const SpoorPackCheckEntry *entry, guint index);
