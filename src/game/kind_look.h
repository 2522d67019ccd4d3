/* How a kind looks and sounds, as plain data that scene/, the maps and the editor all draw from.
 * No rule reads it. */
#pragma once

#include "game/game.h"

enum { MAX_PICTURES = 24 };

/* A monster's sheet begins with four frames of walking, and may go on with its kind's own. */
enum {
    FRAME_WIND_UP = 4,
    FRAME_STRIKE,
    FRAME_PAIN,
    FRAME_DYING, /* There are three of these. */
    FRAME_REMAINS = FRAME_DYING + 3,
    MONSTER_FRAMES
};

#define CRATE_HEIGHT 0.62f
#define BEAM_HEIGHT 0.56f

typedef enum Mount {
    MOUNT_FLOOR,   /* It stands, and turns to the eye. */
    MOUNT_ROOF,    /* It hangs. */
    MOUNT_BANNER,  /* It hangs, flat against a wall if there is one. */
    MOUNT_BRACKET, /* It is fixed half way up a wall. */
    MOUNT_FLAT,    /* It lies on the floor. */
    MOUNT_FENCE,   /* It runs from wall to wall and floor to roof, and rises when it is on. */
} Mount;

/* A solid shape, of those in scene/furniture_models.c. */
typedef enum Model {
    MODEL_NONE,
    MODEL_GATE,
    MODEL_PORTAL,
    MODEL_SHRINE,
    MODEL_SHOOTER,
    MODEL_STATUE,
    MODEL_STALAGMITE,
    MODEL_BARREL,
    MODEL_FOUNTAIN,
    MODEL_TREE,
    MODEL_COLUMN,
    MODEL_GRASS,
    MODEL_TOMB,
    MODEL_GRAVESTONE,
    MODEL_URN,
    MODEL_COBWEB,
    MODEL_CRYSTALS,
    MODEL_STALACTITE,
    MODEL_COUNT
} Model;

/* A sheet of assets/sprites/. */
typedef struct Picture {
    const char *name;
    float size; /* The side of a frame, in tiles. */
    Mount mount;
    bool casts_shadow;
    float flame;       /* Where its halo and embers are, as a share of its height. */
    float halo;        /* The halo's radius. */
    int embers;        /* How many rise from it while it shines. */
    float lamp_height; /* Where its lamp is, from the floor or down from the roof, if not 0. */
    Model model;       /* It is drawn as this, and the sheet is its sign on plans and its shadow. */
    bool on_map;       /* The player's map shows it, whatever its kind. */
    int trim;          /* The picture that is laid on the model, if not this one. */
} Picture;

typedef enum Shape {
    SHAPE_SPRITE,
    SHAPE_CRATE,
    SHAPE_PILLAR, /* It fills its tile. */
    SHAPE_DECK,   /* It rises out of a liquid. */
    SHAPE_LEAVES, /* It is part of the walls while shut, and parts in the middle. */
    SHAPE_OPTIC,  /* It is modelled after what it does to beams. Its pictures are for plans. */
} Shape;

/* How a thing is to be drawn in one frame. The scene fills it in, and the kind may change it. */
typedef struct Pose {
    const Game *game;
    const Thing *thing;
    const Part *part;
    int beat;     /* It counts the frames of a looping animation. */
    bool by_wall; /* There is a wall to fix it to. */
    float eye_distance;

    int picture; /* One with no name shows only its halo. */
    int frame;
    float height; /* Of its foot, above the floor. */
    float scale;  /* About its middle. */
    Rgb shine;    /* What the grey of its shining row becomes: at first its lamp's colour. */
    bool shines;
    Rgb halo;
    bool smoulders; /* Its picture's embers rise. */
    struct {
        int picture, frame;
    } overlays[2]; /* More of its pictures, laid over the first from the same foot, until a 0. */
    Rgb overlay_shine;
} Pose;

typedef struct Appearance {
    Shape shape;
    const char *texture; /* Of any shape but a sprite. */
    Picture pictures[MAX_PICTURES];
    /* The picture that its keys choose. Without this, its `style` is the picture's number. */
    int (*picture_of)(const Part *part);
    void (*pose)(Pose *pose);
    float own_size;  /* Unless it is 0, a level's own sprite with no `style` is this large. */
    float rate;      /* Frames to a beat. At 0 the frame is 1 while the thing is on. */
    float hover;     /* How far above the floor it floats. */
    float bob;       /* How far it then rises and falls. */
    double bob_rate; /* Radians a second. */
    /* It dissolves within this distance of the eye: 0.3 unless set, and never if -1. */
    float clearance;
    float spill;       /* Its lamp has at least this much of the `spill` key. */
    Rgb map_color;     /* On the automap. Without one, a pickup or a sender shows its picture. */
    const char *sound; /* Of assets/sounds/, for EVENT_TRAVEL. */
    bool crackles;     /* It sounds like a fire while it shines. */
} Appearance;

/* Which of its kind's pictures a thing's keys choose. */
int picture_number(Kind kind, const Part *part);
