"""Cresset's sprites. Importing a drawing module registers its sprites; see sheet.py."""

from . import (bat, boss, cavern, courtyard, crypt, growth, hands, landmarks, lights, mechanisms,
               missiles, optics, pickups, portal, scenery, sensors, shade, spitter, trims)
from . import bat_hurt, boss_acts, gargoyle, gauges, moth, shade_hurt, slash, sparks, spitter_hurt
from .sheet import SPRITES, draw_sheet
