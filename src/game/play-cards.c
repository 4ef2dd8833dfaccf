/* All that is said in play: the lines round the picture, and the card of each phase. */
#include "core/problem.h"
#include "game/play-private.h"

#define MOST_FAULTS 5
#define OFFER(command) (1U << SPOOR_COMMAND_##command)

char *
spoor_play_describe_goal (const SpoorPlay *play)
{
  const SpoorLevel *level = spoor_play_get_level (play);

  return spoor_game_kind_for (level)->describe_goal (level);
}

char *
spoor_play_describe_controls (const SpoorPlay *play)
{
  const SpoorLevel *level = spoor_play_get_level (play);
  SpoorKeyCaps caps = spoor_keyboard_get_caps (&play->keyboard);

  return spoor_game_kind_for (level)->describe_controls (level, play->is_touched ? NULL : &caps);
}

static SpoorPlayCard
list_faults (const SpoorPlay *play)
{
  g_autoptr (GPtrArray) faults = spoor_level_find_faults (spoor_play_get_level (play));
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < MIN (faults->len, MOST_FAULTS); i++)
    g_string_append_printf (text, i > 0 ? "\n%s" : "%s", ((const SpoorProblem *) faults->pdata[i])->message);
  return (SpoorPlayCard){ g_strdup (_ ("This Level Cannot Be Played Yet")), g_string_free (text, FALSE),
                          .offers = OFFER (NEXT) | OFFER (LEAVE) };
}

static char *
describe_seat (const SpoorPlay *play, guint seat)
{
  SpoorKeyCaps caps = spoor_keyboard_get_caps (&play->keyboard);
  bool has_joined = play->seats.has_joined[seat];
  const char *keys;

  if (has_joined && play->seats.pads[seat] != SPOOR_NO_PAD)
    return g_strdup (_ ("✓ Gamepad"));
  if (seat == 0 && has_joined && play->is_touched)
    return g_strdup (_ ("✓ Touch screen"));
  if (seat == 0)
    return g_strdup (has_joined ? _ ("✓ Arrows") : _ ("Press an arrow"));
  if (seat == 3)
    return g_strdup (has_joined ? _ ("✓ Keypad") : _ ("Press 8, 4, 5 or 6"));
  keys = caps.moves[seat - 1];
  /* Translators: each %c is a key. */
  return has_joined ? g_strdup_printf ("✓ %c %c %c %c", keys[0], keys[1], keys[2], keys[3])
                    : g_strdup_printf (_ ("Press %c, %c, %c or %c"), keys[0], keys[1], keys[2], keys[3]);
}

static SpoorPlayCard
invite (const SpoorPlay *play)
{
  guint n_playing = play->progress != NULL ? spoor_seats_count_playing (&play->seats) : play->seats.count;
  SpoorPlayCard card = {
    g_strdup (_ ("Who Is Playing?")),
    g_strdup (_ ("Join with your keys, or with any button of a gamepad.")),
    .seats = spoor_gauges_new (),
    OFFER (PROCEED) | OFFER (LEAVE),
    g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "Start with %u Player", "Start with %u Players", n_playing), n_playing),
  };

  for (guint seat = 0; seat < MIN (play->seats.count, SPOOR_MAX_SEATS); seat++)
    {
      g_autofree char *title = g_strdup_printf (_ ("Player %u"), seat + 1);
      g_autofree char *keys = describe_seat (play, seat);

      spoor_gauges_add (card.seats, (int) seat, title, "%s", keys);
    }
  return card;
}

static SpoorPlayCard
instruct (const SpoorPlay *play, const char *heading, const char *proceed, guint offers)
{
  /* The line above the picture may have had to cut the hint short. */
  const char *hint = spoor_play_get_level (play)->hint;
  g_autofree char *goal = spoor_play_describe_goal (play);

  return (SpoorPlayCard){ g_strdup (heading), g_strconcat (goal, *hint != '\0' ? "\n\n" : "", hint, NULL),
                          spoor_play_describe_controls (play), .offers = OFFER (PROCEED) | offers,
                          g_strdup (proceed) };
}

static SpoorPlayCard
give_results (const SpoorPlay *play)
{
  SpoorResult result = play->game->kind->get_result (play->game);
  SpoorPlayCard card = { result.heading, result.body, g_strdup (play->record_note),
                         spoor_game_list_gauges (play->game),
                         OFFER (RESTART) | OFFER (PLAYERS) | OFFER (LEAVE) | OFFER (DEBUG) | OFFER (REPORT) |
                             OFFER (SAVE_GAMES) };

  for (guint i = card.seats->len; i-- > 0;)
    if ((guint) g_array_index (card.seats, SpoorGauge, i).picture >= SPOOR_MAX_SEATS)
      g_array_remove_index (card.seats, i);
  if (card.seats->len < 2)
    g_clear_pointer (&card.seats, g_array_unref);
  if (play->ends_pack && *play->pack->ending != '\0')
    {
      card.body = g_strconcat (result.body, "\n\n", play->pack->ending, NULL);
      g_free (result.body);
    }
  card.offers |= result.is_cleared ? OFFER (NEXT) : OFFER (UNDO);
  /* Whoever has lost wants to see where. */
  if (!result.is_cleared)
    card.place = spoor_framing_find_room (&play->framing, play->game);
  return card;
}

SpoorPlayCard
spoor_play_get_card (const SpoorPlay *play)
{
  SpoorPlayCard card = { 0 };

  if (play->phase == SPOOR_PHASE_UNFINISHED)
    card = list_faults (play);
  else if (play->phase == SPOOR_PHASE_JOINING)
    card = invite (play);
  else if (play->phase == SPOOR_PHASE_READY)
    card = instruct (play, spoor_level_get_title (spoor_play_get_level (play)), _ ("Start"), 0);
  else if (play->phase == SPOOR_PHASE_PAUSED)
    card = instruct (play, _ ("Paused"), _ ("Resume"),
                     OFFER (RESTART) | OFFER (PLAYERS) | OFFER (LEAVE) | OFFER (REPORT) | OFFER (SAVE_GAMES));
  else if (play->phase == SPOOR_PHASE_RESULTS)
    card = give_results (play);
  for (SpoorCommand command = 0; command < SPOOR_N_COMMANDS; command++)
    if (!spoor_play_can_run (play, command))
      card.offers &= ~(1U << command);
  return card;
}

void
spoor_play_card_clear (SpoorPlayCard *card)
{
  g_free (card->heading);
  g_free (card->body);
  g_free (card->note);
  g_free (card->proceed);
  g_clear_pointer (&card->seats, g_array_unref);
}
