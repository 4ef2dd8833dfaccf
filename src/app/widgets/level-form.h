/* The fields that every level has, and its pack's. For a kind's edit inspector. */
#pragma once

#include "app/widgets/panel.h"

GtkWidget *spoor_level_form_new (SpoorSession *session);
