/* The pages that break into a level. */
#pragma once

#include "play/pages.h"

Page page_pause, page_restart, page_tools, page_dead;
