"""Cresset's sprites. Importing a drawing module registers its sprites; see sheet.py."""

from . import lights
from .sheet import SPRITES, draw_sheet
