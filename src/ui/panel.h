/* The tuning panel: a slider or colour picker for each line of constants.glsl. It changes a Look,
 * and leaves saving to its caller. All zero is a closed panel. */
#pragma once

#include "ui/widgets.h"

enum { PANEL_WIDTH = 330, PANEL_TOP = 24, PANEL_NAME_HEIGHT = 18, PANEL_SLIDER_HEIGHT = 14 };

typedef struct Panel {
    bool open;
    Box area; /* It was last drawn here, in pixels. */
    float scroll;
    int dragged; /* These count from 1; 0 is none. */
    int typed_in;
    Field field;
} Panel;

typedef enum PanelAction {
    PANEL_NOTHING,
    PANEL_SAVE_FILE,
    PANEL_SAVE_LEVEL,
    PANEL_RESET,
    PANEL_TRY_LOOK
} PanelAction;

typedef struct PanelRequest {
    PanelAction action;
    int look; /* This is an index into the names that were offered. */
} PanelRequest;

/* `saved` is the look that the files and the command line give. */
PanelRequest panel_run(Panel *panel, Canvas *canvas, const Devices *devices, Look *look,
                       const Look *saved, const Names *looks);
bool panel_compares(const Panel *panel, const Devices *devices);
