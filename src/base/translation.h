/* Start-up for a program that speaks to people. */
#pragma once

/* Sets the locale and finds the translations, installed or in the build folder. */
void spoor_translation_init (void);
