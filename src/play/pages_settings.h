/* The pages of settings and controls. */
#pragma once

#include "play/pages.h"

Page page_settings, page_controls;

/* Adds the row of one setting to a menu. */
void page_setting(Menus *menus, const MenuFrame *frame, SettingId id);
