/* What the files of the rules call in each other. A rule changes a Thing and then calls thing_sync,
 * which brings its lamp, its cover, its channel and its place in the tables into line. */
#pragma once

#include "game/kind_rules.h"

/* things.c */
void things_create(Game *game);
void things_add_tile(Game *game, Tile tile, const Entry *entry);
/* Adds a thing to the lists of its channels, and to those of sensors and optics. */
void thing_enlist(Game *game, int index);
/* The thing as the level starts with it. */
Thing thing_fresh(const Game *game, int index);
/* Where the level starts one of its own things. */
Tile thing_home(const Game *game, const Thing *thing);
bool things_equal(const Thing *a, const Thing *b);
void thing_sync(Game *game, int index);
/* These say what thing_sync derives. */
uint32_t thing_digest(const Game *game, int index);
bool thing_is_on_the_move(const Game *game, const Thing *thing);
Cover cover_in(const Game *game, Tile tile);
crl_optic optic_in(const Game *game, Tile tile);
/* Both take its lamps along. */
void thing_move(Game *game, int index, Point to);
void thing_remove(Game *game, int index);
/* Emits its kind's event, if that is a change. */
void thing_switch(Game *game, int index, bool on);
void thing_toggle(Game *game, int index);
void thing_break(Game *game, int index);
/* Breaks a fragile thing in a tile, and returns whether there was one. */
bool tile_break_one(Game *game, Tile tile);
/* Returns NO_THING when every slot is taken. `made` needs no more than its kind and `at`. */
int thing_spawn(Game *game, Thing made);
void game_emit(Game *game, EventKind kind, Point at, int thing);

static inline bool area_contains(Area area, Tile tile) {
    return tile.x >= area.left && tile.x <= area.right && tile.y >= area.top &&
           tile.y <= area.bottom;
}

/* lamps.c */
Light flickering(Rgb color, float range, float brightness, float duration);
/* Returns what to put in the `flame` of something that is lit from this thing. */
int flame_of(const Thing *thing);
void lamp_sync(Game *game, int index);
/* Has the sensors look again that a lamp in this tile could reach. */
void lamps_note_lamp(Game *game, Tile tile);
void lamps_note_opacity(Game *game, Tile tile);
bool tile_is_bright(const Game *game, Tile tile, Felt felt);
bool tile_has_bright_beam(const Game *game, Tile tile);
/* A shade keeps out of it. */
bool tile_repels(const Game *game, Body body, Tile tile);

/* motion.c */
Point body_slide(const Game *game, Body body, Point from, Point by);
/* The player, a monster or something pushed is in the tile, if only in part. */
bool tile_occupied(const Game *game, Tile tile);
/* Where a straight move first meets something that stops missiles: the tile, and how far off. */
bool line_blocked(const Game *game, Point from, Point to, Tile *blocker, float *distance);
bool line_is_open(const Game *game, Point from, Point to);

/* mechanisms.c */
void start_on_unless_wired(Thing *thing, const Part *part);
/* Every channel starts off, so a light on "!a" shines even before the first tick. */
void start_shining(Thing *thing, const Part *part);
void channel_changed(Game *game, int channel);
void plates_weigh(Game *game, Tile tile);
void sensors_step(Game *game);
void listeners_step(Game *game);
void busy_step(Game *game);
/* Returns whether it moved. */
bool crate_push(Game *game, int index, int direction);
/* Pushes it away from the player, who stands beside it. */
void push_away(Game *game, int index);

/* undo.c. The first is called just before what may be taken back. */
void undo_note(Game *game);
void undo(Game *game);

/* player.c and use.c */
void player_step(Game *game, Input input, unsigned pressed);
void player_enter_tile(Game *game);
void player_use(Game *game);
/* These pick a thing up. The second adds its `count` to a stock. */
void thing_take(Game *game, int index);
void take_stock(Game *game, int index, int *stock);
void take_weapon(Game *game, int index, Weapon weapon);

/* weapons.c and missiles.c */
void weapons_step(Game *game, unsigned held, unsigned pressed);
/* Moves a missile on, or returns false with what stopped it. */
bool missile_fly(Game *game, int index, Tile *blocker);
void missile_fizzle(Game *game, int index);
/* Counts its timer down, and removes it at 0. */
void missile_fade(Game *game, int index);
void pose_thrown(Pose *pose);
void missiles_step(Game *game);

/* kinds/spitter.c */
/* It does at least 1 of damage. */
void spit_from(Game *game, Point from, Point direction, int damage);
int spit_damage(const Thing *spit);

/* kinds/sparks.c */
typedef enum Sparks {
    SPARKS_OF_STEEL,
    SPARKS_OF_A_HIT,
    SPARKS_OF_A_HEAVY_HIT,
    SPARKS_OF_LAVA
} Sparks;

void sparks_fly(Game *game, Point at, Sparks sparks);

/* wounds.c */
static inline const Hardship *hardship_of(const Game *game) {
    return &HARDSHIPS[game->buttons & BUTTON_GENTLE  ? DIFFICULTY_GENTLE
                      : game->buttons & BUTTON_HARSH ? DIFFICULTY_HARSH
                                                     : DIFFICULTY_NORMAL];
}

void player_hurt(Game *game, int damage, Point from);
/* The attack's `damage` is all that it does. */
void monster_hurt(Game *game, int index, Attack attack, Point from);
/* Ends a reeling monster that has come down in lava or a chasm. */
void monster_land(Game *game, int index);
/* Its armour would turn a blow just now. */
bool monster_is_shielded(const Thing *monster);

/* monsters.c */
void monsters_step(Game *game);
void monster_rouse(Game *game, int index);
void monster_enter_mode(Thing *monster, MonsterMode mode, int ticks);
/* Tiles a tick. */
float monster_speed(const Game *game, const Thing *monster);
/* The way that its attack goes. */
Point monster_aim(const Game *game, const Thing *monster);
/* Whether the player is within `width` of that line, and not behind the monster. */
bool monster_is_aimed_true(const Game *game, const Thing *monster, float width);
/* A monster whose body comes within `reach` of a point, or NO_THING. */
int monster_near(const Game *game, Point at, float reach, int after);
/* How much further out its `size` puts its edge. All that is measured to or from it moves by this.
 */
float monster_bulk(const Game *game, const Thing *monster);
/* Its `damage`. That is 0 for a boss that names none, whose attacks each have their own. */
int monster_damage(const Game *game, const Thing *monster);
void monster_bite(Game *game, int index);

/* paths.c and arena.c */
struct Paths *paths_create(void);
/* Where to head from a tile to reach the player. False if there is no way. */
bool paths_next(Game *game, Body body, Tile from, Tile *next);
void paths_forget(Game *game);
struct Arena *arena_create(void);
/* Returns the tiles that a monster keeps to, which last until the next call, or NULL for any. */
const struct Arena *arena_of(const Game *game, const Thing *monster);
bool arena_has(const struct Arena *arena, Tile tile);

enum { WAKE_RADIUS = 14 };
enum { FLARE_ALLURE = 10 }; /* To a moth, no other flame comes near it. */

/* A bomb changes walls, and snapshot.c puts them back. */
void game_set_terrain(Game *game, Tile tile, int entry);
