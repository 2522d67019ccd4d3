/* The pages at the ends of a level: its stories, its tally, and after the last level the ending. */
#pragma once

#include "play/pages.h"

Page page_intro, page_tally, page_outro, page_ending;
