/* A reference for the solver, which plays the real game blindly. */
#pragma once

#include "solver/kit.h"

typedef enum Finding { FOUND_A_WIN, FOUND_NONE, GAVE_UP } Finding;
typedef ARRAY(Kit) Endings;

/* Tries every button and step, each way, in every state. It stops at the first win, unless it has
 * `endings`: then it goes on, and adds each kit that a win leaves and that none there covers. */
Finding try_everything(const Level *level, Kit brought, Endings *endings);
