/* Holds a document that has been revised to what a fresh reading of its text gives. */
#pragma once

#include "editor/document.h"

void assert_as_if_read_afresh(Document *document);
