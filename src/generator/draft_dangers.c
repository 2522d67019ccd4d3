/* What a level of the descent has for its depth: monsters, and the supplies to meet them with. */
#include "generator/draft.h"

#include "level/lines.h"

enum { MOST_IN_A_ROOM = 4, MONSTERS_PER_APPLE = 4, FIRST_WAND = 2, FIRST_FLARES = 4 };
/* A level can hold only so many monsters, so from this depth on they also grow tougher. */
enum { LAST_OF_OWN_HEALTH = 20, DEPTHS_TO_DOUBLE = 30, MOST_HEALTH = 999 };

static const struct {
    Symbol symbol;
    const char *kind;
    int first_depth, health;
} ROSTER[] = {{'b', "bat", 1, 4},
              {'s', "spitter", 2, 7},
              {MOTH, "moth", FIRST_FLARES, 3},
              {'h', "shade", 6, 8},
              {GARGOYLE, "gargoyle", 8, 12}};

/* A newcomer is common at its own depth, so that the player gets to know it. */
static Symbol choose_monster(Draft *draft) {
    int known = 1;
    while (known < COUNT_OF(ROSTER) && ROSTER[known].first_depth <= draft->descent)
        known++;
    const bool is_new = ROSTER[known - 1].first_depth == draft->descent;
    return ROSTER[min_int(draft_roll(draft, 0, known - 1 + is_new), known - 1)].symbol;
}

void add_dangers(Draft *draft) {
    const int rooms = draft->room_count - 1;
    const int tenths_a_room = min_int(9 + draft->descent, 10 * MOST_IN_A_ROOM);
    const Room *start = &draft->rooms[draft->start];
    /* They are dealt from the far end, so that the rooms near the start have the fewest. */
    for (int n = 0; n < rooms * tenths_a_room / 10; n++) {
        const Room *room = &draft->rooms[draft->order[rooms - n % rooms]];
        scatter(draft, room, choose_monster(draft), 0);
        if (n % MONSTERS_PER_APPLE == 0)
            scatter(draft, &draft->rooms[draft->order[draft_roll(draft, 0, rooms)]], 'a', 1);
    }
    if (draft->descent >= FIRST_WAND)
        scatter(draft, start, 'w', 0);
    if (draft->descent >= FIRST_FLARES)
        scatter(draft, start, 'f', 0);
}

void add_danger_entries(Buffer *text, const Draft *draft, const bool *used,
                        const int32_t *spelling) {
    const int beyond = draft->descent - LAST_OF_OWN_HEALTH;
    buffer_format(text, "\n; The monsters of this depth.\n");
    for (int i = 0; i < COUNT_OF(ROSTER); i++) {
        const int health = ROSTER[i].health + ROSTER[i].health * beyond / DEPTHS_TO_DOUBLE;
        if (!used[ROSTER[i].symbol])
            continue;
        buffer_format(text, "%s = %s", utf8_encode(spelling[ROSTER[i].symbol]).text,
                      ROSTER[i].kind);
        if (beyond > 0)
            buffer_format(text, " health=%d", min_int(health, MOST_HEALTH));
        buffer_format(text, "\n");
    }
}
