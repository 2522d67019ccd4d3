"""Cresset's sprites. Importing a drawing module registers its sprites; see sheet.py."""

from . import (bat, boss, cavern, courtyard, crypt, growth, hands, landmarks, lights, mechanisms,
               missiles, optics, pickups, portal, scenery, sensors, shade, spitter, trims)
from .sheet import SPRITES, draw_sheet
