#include "app/exchange/attach.h"

void
spoor_exchange_attach (SpoorWindow *window)
{
}

void
spoor_exchange_open (SpoorWindow *window, const char *path)
{
}
