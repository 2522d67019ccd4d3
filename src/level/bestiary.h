/* Every monster, whole. A new one is an entry here, and assets/sprites/NAME.png with four frames of
 * walking, one of winding up and one of striking.
 *
 *     X(NAME, name,
 *       (how a level names it: the rest of a KindInfo, in level/kinds.h),
 *       (how it behaves: a Breed, in game/monsters.c),
 *       the side of a frame in tiles, (how it moves on screen: a Gait, in scene/sprites.c))
 *
 * Each of those files takes its own part of an entry, so this one includes nothing. */
#pragma once

#define UNWRAP(...) __VA_ARGS__

/* clang-format off */
#define BESTIARY(X) \
    X(BAT, bat, \
      ('b', MONSTER, KEYS(HEALTH("4")), "Flies, also over lava, and bites"), \
      (.body = {MOVER_FLIER}, .speed = 0.042f, .girth = 0.3f, .weight = 1, .keeps = 0.8f, \
       .attack = bite, .reach = 1, .wind_up = 20, .rest = 45, .damage = 1), \
      0.7f, (.hover = 0.42f, .bob = 0.07f, .bob_rate = 5, .flaps = true)) \
    X(SPITTER, spitter, \
      ('s', MONSTER, KEYS(HEALTH("7")), "Keeps its distance and spits"), \
      (.body = {MOVER_WALKER}, .speed = 0.022f, .girth = 0.38f, .weight = 1.5f, .keeps = 3.5f, \
       .attack = spit, .reach = 7, .wind_up = 34, .rest = 100), \
      0.95f, (.hover = 0)) \
    X(SHADE, shade, \
      ('h', MONSTER, KEYS(HEALTH("8")), "Cannot enter bright tiles, and can be hurt only in one"), \
      (.body = {MOVER_FLIER, .shuns_light = true}, .speed = 0.046f, .girth = 0.35f, .weight = 2, \
       .keeps = 0.85f, .attack = bite, .reach = 1.15f, .wind_up = 26, .rest = 50, .damage = 3), \
      1.25f, (.hover = 0.08f, .bob = 0.04f, .bob_rate = 2)) \
    X(BOSS, boss, \
      (0, MONSTER | TRAIT_SENDS, KEYS(HEALTH("90"), SENDER), \
       "Snuffs torches, can be hurt only by lamplight or glow, and sends once slain"), \
      (.body = {MOVER_WALKER}, .speed = 0.02f, .girth = 0.55f, .weight = 8, .keeps = 1.3f, \
       .attack = boss_attack, .reach = 9, .wind_up = 40, .rest = 120), \
      1.75f, (.hover = 0))
/* clang-format on */
