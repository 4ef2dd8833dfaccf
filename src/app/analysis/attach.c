#include "app/analysis/attach.h"

void
spoor_analysis_attach (SpoorWindow *window)
{
}
