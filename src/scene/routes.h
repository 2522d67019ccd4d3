/* The ways that inlays take along the floor, from the senders near a place to their listeners. They
 * go by the level as it starts, so none moves when a door opens or a crate is pushed. */
#pragma once

#include "game/game.h"

enum {
    ROUTE_REACH = 20,   /* A route keeps within this many tiles of its sender, each way. */
    ROUTES_SHOWN = 16,  /* Routes are known this far from the eye. */
    ROUTES_SENDERS = 32 /* Of more, only the nearest have routes. */
};

/* A route's step from one tile into the next. */
typedef struct Stretch {
    int sender;
    Tile from;
    int side;
    int lane;  /* From -2 to 2, so that routes which share a passage lie side by side. */
    bool bend; /* The route ends or turns where this step arrives. */
} Stretch;

/* All zero is empty. */
typedef struct Routes {
    ARRAY(Stretch) stretches;
    ARRAY(struct Lead) leads;
    Tile centre;
    bool known;
    int tried; /* The steps that the last search took. */
} Routes;

/* It does nothing until the eye has moved a few tiles. Its cost is bounded, whatever the level. */
void routes_follow(Routes *routes, const Game *game, Tile eye);
void routes_free(Routes *routes);
/* It is on a channel, and there is something of it to see. */
bool thing_shows_wiring(const Game *game, const Thing *thing);
