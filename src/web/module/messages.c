/* What the game has to say, as JSON for the page's script. */
#include "web/module/module.h"

static const char *const phases[] = { "stopped", "countdown", "playing", "unfinished",
                                      "joining", "ready",     "paused",  "results" };
static const char *const places[] = { "middle", "left", "right", "top", "bottom" };

static SpoorWriter *
begin (void)
{
  SpoorWriter *writer = spoor_writer_new ();

  spoor_write_object (writer, NULL, SPOOR_LAYOUT_COMPACT);
  return writer;
}

static char *
finish (SpoorWriter *writer)
{
  spoor_write_end (writer);
  return spoor_writer_take (writer);
}

static void
send (const char *type, SpoorWriter *writer)
{
  g_autofree char *json = finish (writer);

  spoor_js_receive (type, json);
}

/* Takes the text. */
static void
write_new (SpoorWriter *writer, const char *key, char *text)
{
  spoor_write_text (writer, key, text != NULL ? text : "");
  g_free (text);
}

void
spoor_module_send_text (const char *type, const char *text)
{
  g_autoptr (SpoorWriter) writer = begin ();

  spoor_write_text (writer, "text", text);
  send (type, writer);
}

static void
write_words (SpoorWriter *writer)
{
  const char *const words[][2] = {
    { "levels", _ ("Choose a Level") },  { "back", _ ("Back") },
    { "fullScreen", _ ("Full Screen") }, { "mute", _ ("Mute") },
    { "unmute", _ ("Unmute") },          { "game", _ ("Game") },
    { "cleared", _ ("Cleared") },        { "undo", _ ("Take Back") },
    { "restart", _ ("Restart") },        { "pause", _ ("Pause") },
    { "retire", _ ("Retire") },          { "up", C_ ("move", "Up") },
    { "down", C_ ("move", "Down") },     { "left", C_ ("move", "Left") },
    { "right", C_ ("move", "Right") },   { "games", spoor_command_get_label (SPOOR_COMMAND_SAVE_GAMES) },
    { "credit", _ ("Made with Spoor") },
  };

  spoor_write_object (writer, "words", SPOOR_LAYOUT_COMPACT);
  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    spoor_write_text (writer, words[i][0], words[i][1]);
  spoor_write_end (writer);
}

void
spoor_module_send_pack (void)
{
  g_autoptr (SpoorWriter) writer = begin ();
  const SpoorPack *pack = spoor_module.pack;
  const SpoorProgress *progress = spoor_module.progress;
  g_auto (SpoorTitle) title = { 0 };

  spoor_module_load_progress ();
  title = spoor_title_new (pack, progress);
  write_words (writer);
  spoor_write_text (writer, "name", title.name);
  spoor_write_text (writer, "credit", title.credit);
  spoor_write_text (writer, "introduction", title.introduction);
  spoor_write_text (writer, "progress", title.progress);
  spoor_write_text (writer, "play", title.play);
  spoor_write_int (writer, "next", title.next);
  spoor_write_bool (writer, "hasGames", spoor_module.journal->len > 0);
  write_new (writer, "gamesPurpose",
             spoor_play_describe_command (spoor_module.play, SPOOR_COMMAND_SAVE_GAMES));
  spoor_write_array (writer, "levels", SPOOR_LAYOUT_COMPACT);
  for (guint i = 0; i < pack->levels->len; i++)
    {
      spoor_write_object (writer, NULL, SPOOR_LAYOUT_COMPACT);
      spoor_write_text (writer, "title", spoor_level_get_title (spoor_pack_get_level (pack, i)));
      write_new (writer, "best", spoor_progress_describe_level (progress, pack, i));
      spoor_write_bool (writer, "isCleared", spoor_progress_get_best (progress, i) != NULL);
      spoor_write_end (writer);
    }
  spoor_write_end (writer);
  send ("pack", writer);
}

void
spoor_module_send_level (void)
{
  g_autoptr (SpoorWriter) writer = begin ();
  const SpoorPlay *play = spoor_module.play;
  const SpoorLevel *level = spoor_play_get_level (play);
  SpoorTouchButtons buttons = spoor_game_kind_for (level)->get_touch_buttons (level);

  spoor_write_int (writer, "index", play->level_index);
  spoor_write_text (writer, "title", spoor_level_get_title (level));
  write_new (writer, "place", spoor_title_describe_place (play->pack, play->level_index));
  write_new (writer, "goal", spoor_play_describe_goal (play));
  spoor_write_text (writer, "hint", level->hint);
  write_new (writer, "controls", spoor_play_describe_controls (play));
  spoor_write_text (writer, "action", buttons.action);
  spoor_write_text (writer, "use", buttons.use != NULL ? buttons.use : "");
  spoor_write_bool (writer, "allowsUndo", play->game != NULL && spoor_game_allows_undo (play->game));
  send ("level", writer);
}

static void
write_gauges (SpoorWriter *writer, const char *key, const GArray *gauges)
{
  spoor_write_array (writer, key, SPOOR_LAYOUT_COMPACT);
  for (guint i = 0; gauges != NULL && i < gauges->len; i++)
    {
      const SpoorGauge *gauge = &g_array_index (gauges, SpoorGauge, i);

      spoor_write_object (writer, NULL, SPOOR_LAYOUT_COMPACT);
      spoor_write_text (writer, "title", gauge->title);
      spoor_write_text (writer, "value", gauge->value);
      spoor_write_int (writer, "picture", gauge->picture);
      spoor_write_end (writer);
    }
  spoor_write_end (writer);
}

void
spoor_module_send_card (void)
{
  g_autoptr (SpoorWriter) writer = begin ();
  g_auto (SpoorPlayCard) card = spoor_play_get_card (spoor_module.play);

  write_new (writer, "heading", g_strdup (card.heading));
  write_new (writer, "body", g_strdup (card.body));
  write_new (writer, "note", g_strdup (card.note));
  spoor_write_text (writer, "place", places[card.place]);
  write_gauges (writer, "seats", card.seats);
  spoor_write_array (writer, "buttons", SPOOR_LAYOUT_COMPACT);
  for (SpoorCommand command = 0; command < SPOOR_N_COMMANDS; command++)
    if (card.offers >> command & 1)
      {
        spoor_write_object (writer, NULL, SPOOR_LAYOUT_COMPACT);
        spoor_write_text (writer, "command", spoor_command_get_name (command));
        spoor_write_text (writer, "label",
                          command == SPOOR_COMMAND_PROCEED ? card.proceed
                                                           : spoor_command_get_label (command));
        write_new (writer, "purpose", spoor_play_describe_command (spoor_module.play, command));
        spoor_write_end (writer);
      }
  spoor_write_end (writer);
  send ("card", writer);
}

void
spoor_module_send_status (void)
{
  g_autoptr (SpoorWriter) writer = begin ();
  const SpoorPlay *play = spoor_module.play;
  const SpoorState *state = play->game != NULL ? spoor_timeline_get_end (play->game->timeline) : NULL;
  g_autoptr (GArray) gauges = play->game != NULL ? spoor_game_list_gauges (play->game) : NULL;
  g_autofree char *json = NULL;

  spoor_write_text (writer, "phase", phases[play->phase]);
  spoor_write_text (writer, "status",
                    state != NULL ? spoor_status_words[state->status] : phases[play->phase]);
  spoor_write_int (writer, "turn", state != NULL ? state->turn : 0);
  spoor_write_int (writer, "count", play->count);
  write_gauges (writer, "gauges", gauges);
  spoor_write_array (writer, "commands", SPOOR_LAYOUT_COMPACT);
  for (SpoorCommand command = 0; command < SPOOR_N_COMMANDS; command++)
    if (spoor_play_can_run (play, command))
      spoor_write_text (writer, NULL, spoor_command_get_name (command));
  spoor_write_end (writer);
  json = finish (writer);
  if (g_strcmp0 (json, spoor_module.status) == 0)
    return;
  spoor_set_text (&spoor_module.status, json);
  spoor_js_receive ("status", json);
}
