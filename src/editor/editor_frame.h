/* The editor's share of a frame. First editor_frame_update lets the mouse draw. The caller then
 * loads the pictures that the document has come to name, calls editor_frame_use_view and draws its
 * game. Last, editor_frame_draw adds the rest, and leaves the whole window in use. */
#pragma once

#include "editor/editor.h"
#include "platform/window.h"

void editor_frame_update(Editor *editor, const Renderer *renderer, const Devices *devices,
                         Size size, int density, double seconds);
void editor_frame_use_view(const Editor *editor);
void editor_frame_draw(Editor *editor, Renderer *renderer, const Devices *devices);
