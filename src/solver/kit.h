/* What goes along from one level to the next and can matter to winning: bombs, flares and weapons.
 * More never harms, since it can be left unused. Health is no part of it, for the solver leaves
 * monsters aside and a restart heals. All zero is empty hands. */
#pragma once

#include "game/kind_rules.h"

typedef struct Kit {
    int count[ITEM_COUNT]; /* It is 0 for whatever is no part of a kit. */
} Kit;

/* What a level is begun with, and what must be in hand at its exit. All zero is a lone level. */
typedef struct Terms {
    Kit brought, wanted;
    bool follows; /* Levels come before it, so the reasons for a failure speak of them. */
} Terms;

Kit kit_of(const Inventory *inventory);
/* The player who has it is in full health. */
Inventory kit_inventory(Kit kit);
Game *game_with_kit(const Level *level, Kit kit);
bool kit_covers(Kit kit, Kit wanted);
bool kit_is_empty(Kit kit);
/* Adds what a pickup gives. One of a weapon is as good as more. */
void kit_take(Kit *kit, const Part *pickup);
/* Returns it with every pickup of a level added, whether or not it can be reached. */
Kit kit_with_pickups(Kit kit, const Level *level);
/* Adds words such as "2 bombs and a wand". */
void kit_describe(Buffer *text, Kit kit);
