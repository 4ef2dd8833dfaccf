/* Precompiled for the layers that use GTK, whose headers take longer to read than most of our files. */
#include <adwaita.h>
