#include "app/application.h"
#include "base/translation.h"

int
main (int argc, char **argv)
{
  g_autoptr (GApplication) application = NULL;

  spoor_translation_init ();
  application = spoor_application_new ();
  return spoor_application_run (application, argc, argv);
}
