/* One level in the Export dialog: its problems, its runs, and the offer to solve it. */
#pragma once

#include "app/analysis/audit.h"
#include "app/panel.h"

GtkWidget *spoor_export_row_new (SpoorSession *session);
void spoor_export_row_show (GtkWidget *row, const SpoorAuditEntry *entry, guint index);
