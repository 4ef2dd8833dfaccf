/* The keys that belong to the canvas, and so never steal from a text field. */
#include "app/window/stage.h"
#include "view/keys.h"

#define MODIFIERS (GDK_SHIFT_MASK | GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)

typedef struct
{
  guint key;
  GdkModifierType modifiers;
  const char *action;
  int forward; /* the action's parameter, or -1 for none */
} Binding;

static const Binding edit_keys[] = {
  { GDK_KEY_c, GDK_CONTROL_MASK, "win.copy", -1 },
  { GDK_KEY_x, GDK_CONTROL_MASK, "win.cut", -1 },
  { GDK_KEY_v, GDK_CONTROL_MASK, "win.paste", -1 },
  { GDK_KEY_a, GDK_CONTROL_MASK, "win.select-all", -1 },
  { GDK_KEY_d, GDK_CONTROL_MASK, "win.duplicate", -1 },
  { GDK_KEY_Delete, 0, "win.delete", -1 },
  { GDK_KEY_BackSpace, 0, "win.delete", -1 },
  { GDK_KEY_x, 0, "win.flip-x", -1 },
  { GDK_KEY_y, 0, "win.flip-y", -1 },
  { GDK_KEY_z, 0, "win.rotate", -1 },
  { GDK_KEY_h, 0, "win.show-plain", -1 },
  { 0 },
};

static const Binding debug_keys[] = {
  { GDK_KEY_comma, 0, "win.step-turn", 0 },
  { GDK_KEY_period, 0, "win.step-turn", 1 },
  { GDK_KEY_comma, GDK_SHIFT_MASK, "win.step-within", 0 },
  { GDK_KEY_period, GDK_SHIFT_MASK, "win.step-within", 1 },
  { GDK_KEY_Home, 0, "win.go-to-end", 0 },
  { GDK_KEY_End, 0, "win.go-to-end", 1 },
  { GDK_KEY_Return, 0, "win.run-to-breakpoint", 1 },
  { GDK_KEY_Return, GDK_SHIFT_MASK, "win.run-to-breakpoint", 0 },
  { GDK_KEY_p, 0, "win.playing", -1 },
  { GDK_KEY_c, 0, "win.explain-loss", -1 },
  { GDK_KEY_h, 0, "win.show-plain", -1 },
  { 0 },
};

static bool
run_binding (GtkWidget *canvas, const Binding *binding, guint key, GdkModifierType modifiers)
{
  while (binding->key != 0 && (binding->key != key || binding->modifiers != modifiers))
    binding++;
  if (binding->key != 0)
    gtk_widget_activate_action_variant (
        canvas, binding->action, binding->forward >= 0 ? g_variant_new_boolean (binding->forward) : NULL);
  return binding->key != 0;
}

/* Arrows move the cursor; with Shift they drag, with Ctrl they move the selection, and with Alt they stride.
 */
static bool
handle_arrow (SpoorEditor *editor, SpoorCanvas *canvas, guint key, GdkModifierType modifiers)
{
  static const guint arrows[] = { GDK_KEY_Up, GDK_KEY_Down, GDK_KEY_Left, GDK_KEY_Right };
  int stride = modifiers & GDK_ALT_MASK ? 8 : 1;
  guint way = 0;

  while (way < G_N_ELEMENTS (arrows) && arrows[way] != key)
    way++;
  if (way == G_N_ELEMENTS (arrows))
    return false;
  if (modifiers & GDK_CONTROL_MASK)
    {
      spoor_editor_run (editor, SPOOR_EDIT_NUDGE_UP + way);
      return true;
    }
  editor->pointer.pixel = 1 / spoor_canvas_get_camera (canvas)->scale;
  if ((modifiers & GDK_SHIFT_MASK) && editor->active == NULL)
    spoor_editor_press_cursor (editor);
  spoor_editor_move_cursor (editor, stride * ((key == GDK_KEY_Right) - (key == GDK_KEY_Left)),
                            stride * ((key == GDK_KEY_Down) - (key == GDK_KEY_Up)), editor->pointer.pixel);
  spoor_canvas_reveal (canvas, editor->pointer.at);
  return true;
}

static bool
handle_plain_edit_key (SpoorEditor *editor, SpoorCanvas *canvas, guint key)
{
  for (const SpoorTool *const *tool = editor->kind->tools; *tool != NULL; tool++)
    if (key == (guint) (*tool)->key)
      {
        spoor_editor_set_tool (editor, *tool);
        return true;
      }
  if (key == GDK_KEY_space)
    spoor_canvas_set_panning (canvas, true);
  else if (key == GDK_KEY_Escape && editor->active != NULL)
    spoor_editor_finish (editor, false);
  else if (key == GDK_KEY_Escape)
    spoor_editor_run (editor, SPOOR_EDIT_DESELECT);
  else if (key == GDK_KEY_Return)
    {
      spoor_editor_press_cursor (editor);
      spoor_editor_finish (editor, true);
    }
  else
    return false;
  return true;
}

/* The four keys that move in a game stand for the arrows and the action's for Execute, the row of digits
 * counts by place, and a key with the comma or the period on it is that, with Shift or without. */
static guint
interpret (GdkEvent *event, guint key, guint code, bool is_moving)
{
  static const guint movements[][2] = { { GDK_KEY_w, GDK_KEY_Up },
                                        { GDK_KEY_a, GDK_KEY_Left },
                                        { GDK_KEY_s, GDK_KEY_Down },
                                        { GDK_KEY_d, GDK_KEY_Right },
                                        { GDK_KEY_e, GDK_KEY_Execute } };
  guint place = spoor_key_get_place (key, code);

  for (gsize i = 0; is_moving && i < G_N_ELEMENTS (movements); i++)
    if (place == movements[i][0])
      return movements[i][1];
  if (place >= GDK_KEY_0 && place <= GDK_KEY_9 && key != GDK_KEY_bracketleft && key != GDK_KEY_bracketright)
    return place;
  if (spoor_key_bears (event, GDK_KEY_period))
    return GDK_KEY_period;
  if (spoor_key_bears (event, GDK_KEY_comma))
    return GDK_KEY_comma;
  return key == GDK_KEY_KP_Enter ? GDK_KEY_Return
                                 : spoor_key_get_letter (gdk_event_get_display (event), key, code);
}

static bool
handle_key (SpoorSession *session, GtkWidget *canvas, guint key, GdkModifierType modifiers)
{
  const SpoorKindUi *ui = spoor_kind_ui_for (spoor_session_get_level (session));
  SpoorEditor *editor = spoor_session_get_editor (session);

  if (ui->handle_key != NULL && ui->handle_key (session, key, modifiers))
    return true;
  if (spoor_session_get_mode (session) == SPOOR_MODE_DEBUG)
    return run_binding (canvas, debug_keys, key, modifiers);
  return run_binding (canvas, edit_keys, key, modifiers) ||
         handle_arrow (editor, SPOOR_CANVAS (canvas), key, modifiers) ||
         (modifiers == 0 && handle_plain_edit_key (editor, SPOOR_CANVAS (canvas), key));
}

/* Many layouts hide signs such as the brackets behind AltGr, so a key that means nothing else counts as the
 * sign that a US keyboard has there. */
static gboolean
on_key_pressed (GtkEventController *controller,
                guint key,
                guint code,
                GdkModifierType modifiers,
                SpoorSession *session)
{
  GtkWidget *canvas = gtk_event_controller_get_widget (controller);
  guint meant = interpret (gtk_event_controller_get_current_event (controller), key, code,
                           spoor_session_get_mode (session) == SPOOR_MODE_DEBUG);
  guint place = spoor_key_get_place (key, code);

  return handle_key (session, canvas, meant, modifiers & MODIFIERS) ||
         (place != meant && place < 128 && g_ascii_ispunct (place) &&
          handle_key (session, canvas, place, modifiers & MODIFIERS));
}

static void
end_keyboard_drag (SpoorSession *session)
{
  SpoorEditor *editor = spoor_session_get_editor (session);

  if (editor->is_keyboard)
    spoor_editor_finish (editor, true);
}

static void
on_key_released (GtkEventController *controller,
                 guint key,
                 guint code,
                 GdkModifierType modifiers,
                 SpoorSession *session)
{
  if (key == GDK_KEY_space)
    spoor_canvas_set_panning (SPOOR_CANVAS (gtk_event_controller_get_widget (controller)), false);
  else if (key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R)
    end_keyboard_drag (session);
}

/* The release of a held key will go elsewhere. */
static void
on_focus_lost (GtkEventController *controller, SpoorSession *session)
{
  spoor_canvas_set_panning (SPOOR_CANVAS (gtk_event_controller_get_widget (controller)), false);
  end_keyboard_drag (session);
}

void
spoor_stage_add_keys (SpoorSession *session, SpoorCanvas *canvas)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_key_pressed), session, 0);
  g_signal_connect_object (keys, "key-released", G_CALLBACK (on_key_released), session, 0);
  g_signal_connect_object (focus, "leave", G_CALLBACK (on_focus_lost), session, 0);
  gtk_widget_add_controller (GTK_WIDGET (canvas), keys);
  gtk_widget_add_controller (GTK_WIDGET (canvas), focus);
}
