/* A titled list of controls, built from a table that says where in some struct each value lives. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

#include "app/widgets/name-row.h"

#define SPOOR_TYPE_FORM (spoor_form_get_type ())
G_DECLARE_FINAL_TYPE (SpoorForm, spoor_form, SPOOR, FORM, GtkBox)

typedef enum
{
  SPOOR_FORM_TEXT,       /* an owned char * */
  SPOOR_FORM_PARAGRAPH,  /* the same, on as many lines as it needs */
  SPOOR_FORM_PROPERTIES, /* an owned char * holding a JSON object, or NULL */
  SPOOR_FORM_INT,
  SPOOR_FORM_OPTIONAL_INT, /* an int that is `min` − 1 while switched off */
  SPOOR_FORM_SEED,         /* a guint64 */
  SPOOR_FORM_NUMBER,       /* a double */
  SPOOR_FORM_FLAG,         /* a bool */
  SPOOR_FORM_CHOICE,       /* an int or an enum: an index into `choices` */
  SPOOR_FORM_NAME,         /* an owned char *, for which the name "" is NULL */
  SPOOR_FORM_NAMES,        /* an owned GStrv, or NULL for none */
  SPOOR_FORM_COLOUR,       /* a guint32, for which the names are "#rrggbb", and "" is 0 */
} SpoorFormType;

/* Its text is untranslated. */
typedef struct
{
  SpoorFormType type;
  gsize offset;
  const char *title;
  const char *tooltip;
  double min;
  double max;
  const char *const *choices; /* NULL-terminated */
  double step;                /* 1 if it is 0 */
} SpoorFormField;

/* The designer changed a field. Call spoor_form_store() on whatever should take the new value, and commit it
 * with the field as the merge key. */
typedef void (*SpoorFormChanged) (SpoorForm *form, const SpoorFormField *field, gpointer data);

/* `fields` ends with a NULL title, and must outlive the form. `title` may be NULL. */
SpoorForm *
spoor_form_new (const char *title, const SpoorFormField *fields, SpoorFormChanged changed, gpointer data);

void spoor_form_set_title (SpoorForm *form, const char *title);
void spoor_form_show (SpoorForm *form, const void *source);
void spoor_form_store (SpoorForm *form, const SpoorFormField *field, void *target);

/* These find the field by its offset. The choices are plain, translated text, NULL-terminated. */
void spoor_form_set_visible (SpoorForm *form, gsize offset, bool visible);
void spoor_form_set_choices (SpoorForm *form, gsize offset, const char *const *choices);

/* What a field of names or colours offers from the next spoor_form_show() on; see app/widgets/name-row.h. */
void spoor_form_offer (SpoorForm *form, gsize offset, const char *const *names, const char *const *titles);

void spoor_form_set_pictures (SpoorForm *form, gsize offset, SpoorNameDraw draw, gpointer data);

/* What a field of colours stores for a name. */
guint32 spoor_form_read_colour (const char *name);

/* Says why what is typed in a field was not taken, until it is next shown. */
void spoor_form_refuse (SpoorForm *form, const SpoorFormField *field, const char *reason);

/* The same as spoor_form_new(), and appended to a box. */
SpoorForm *spoor_form_add (GtkBox *box,
                           const char *title,
                           const SpoorFormField *fields,
                           SpoorFormChanged changed,
                           gpointer data);
