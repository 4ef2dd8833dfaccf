/* The table of what the window does for each kind of level. */
#pragma once

#include "app/widgets/kind-ui.h"

const SpoorKindUi *spoor_kind_ui_for (const SpoorLevel *level);
