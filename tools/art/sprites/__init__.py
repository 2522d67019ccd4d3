"""Cresset's sprites. Importing a drawing module registers its sprites; see sheet.py."""

from . import bat, boss, hands, lights, shade, spitter
from .sheet import SPRITES, draw_sheet
