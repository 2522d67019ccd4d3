#include "game/rules.h"

const KindRules SCENERY_RULES = {
    .causes = BY_NOTHING,
    /* In the order of its `style`. */
    .look.pictures = {{"bones", 0.5f, .casts_shadow = true},
                      {"rubble", 0.5f, .casts_shadow = true},
                      {"fern", 0.75f, .casts_shadow = true},
                      {"statue", 1.5f, .casts_shadow = true},
                      {"chains", 1, MOUNT_ROOF},
                      {"roots", 1, MOUNT_ROOF},
                      {"banner", 1, MOUNT_BANNER},
                      {"stalagmite", 1, .casts_shadow = true},
                      {"barrel", 0.75f, .casts_shadow = true}},
};
