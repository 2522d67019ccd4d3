/* Lights mirrored in water. Each lies in a strip on the line from the eye to its light. */
#pragma once

#include "scene/scene.h"

/* Call it once the scene has all its halos, which say where the lights are. */
void glints_add(Scene *scene, const Moment *moment, const Visible *visible);
