"""Cresset's sprites. Importing a drawing module registers its sprites; see sheet.py."""

from . import (bat, boss, growth, hands, landmarks, lights, mechanisms, missiles, optics, pickups,
               portal, scenery, sensors, shade, spitter)
from .sheet import SPRITES, draw_sheet
