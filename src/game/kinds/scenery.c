#include "game/rules.h"

/* The pictures that follow those of the styles. */
enum { SPRAY = 19, FOLIAGE, EPITAPH };

const KindRules SCENERY_RULES = {
    .causes = BY_NOTHING,
    /* In the order of its `style`. */
    .look.pictures = {{"bones", 0.5f, .casts_shadow = true},
                      {"rubble", 0.5f, .casts_shadow = true},
                      {"fern", 0.75f, .casts_shadow = true},
                      {"statue", 1.5f, .casts_shadow = true, .model = MODEL_STATUE},
                      {"chains", 1, MOUNT_ROOF},
                      {"roots", 1, MOUNT_ROOF},
                      {"banner", 1, MOUNT_BANNER},
                      {"stalagmite", 1, .casts_shadow = true, .model = MODEL_STALAGMITE},
                      {"barrel", 0.9f, .casts_shadow = true, .model = MODEL_BARREL},
                      {"fountain", 1, .casts_shadow = true, .model = MODEL_FOUNTAIN, .trim = SPRAY},
                      {"tree", 1.5f, .casts_shadow = true, .model = MODEL_TREE, .trim = FOLIAGE},
                      {"column", 1.5f, .casts_shadow = true, .model = MODEL_COLUMN},
                      {"grass", 0.75f, .model = MODEL_GRASS},
                      {"tomb", 1, .casts_shadow = true, .model = MODEL_TOMB},
                      {"gravestone", 0.75f, .casts_shadow = true, .model = MODEL_GRAVESTONE,
                       .trim = EPITAPH},
                      {"urn", 0.75f, .casts_shadow = true, .model = MODEL_URN},
                      {"cobweb", 1.42f, .model = MODEL_COBWEB},
                      {"crystals", 1, .model = MODEL_CRYSTALS},
                      {"stalactite", 1, .model = MODEL_STALACTITE},
                      [SPRAY] = {"spray", 1},
                      [FOLIAGE] = {"foliage", 2},
                      [EPITAPH] = {"epitaph", 0.75f}},
    .look.own_size = 1,
    .look.rate = 1,
};
