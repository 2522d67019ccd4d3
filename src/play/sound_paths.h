/* Which file each sound comes from. The game's sounds are assets/sounds/NAME.ogg or NAME.wav in the
 * Data, and a level may name its own music and ambience. Nothing here needs a sound device.
 *
 * A file that is a mere copy of the game's, as `cresset copy-data` leaves, replaces nothing. */
#pragma once

#include "level/level.h"
#include "play/sound_names.h"

/* Both return NULL for silence, or else a path for the caller to free. The first is the game's
 * sound, and the second heeds what the level names. */
char *sounds_data_path(int sound, const Data *data);
char *sounds_path(int sound, const Level *level, const Data *data);
/* Returns the sound that is heard for this one. That is a more general sound if this one has no
 * file, or if the general one has been replaced and this one has not. */
int sounds_heard_as(int sound, const Data *data);
/* Returns whether the level leaves its music or ambience to the game: it names none, or one of the
 * game's by its plain name. */
bool sounds_built_in(int sound, const Level *level);
/* Returns the level's `music` or `ambience` as it is written, or else an empty text. */
const char *sounds_named(int sound, const Level *level);
/* Adds every path at which a sound is, or could appear. */
void sounds_note(const Level *level, const Data *data, Names *files);

/* It is an error if the level's music or ambience does not decode to its end. */
void sounds_check_level(const Level *level, const Data *data, Diag *diag);
/* The same for each sound that replaces one of the game's. It also warns of a file whose name
 * nearly would. */
void sounds_check_data(const Data *data, Diag *diag);
