"""Footsteps. Each surface has three takes, which differ since each has a generator of its own."""

from random import Random

from .foley import CLAY, IRON, WOOD, bubbles, burst, grit, ring, scatter, spread, thud
from .master import SOUNDS
from .ogg import effect
from .signals import Signal, mix


def footfall(random: Random, heel: Signal, sole: Signal) -> Signal:
    whole: Signal = heel + sole.at(random.uniform(0.03, 0.06)) * random.uniform(0.7, 1.1)
    return whole


def stone(random: Random) -> Signal:
    heel = thud(random, spread(random, 85, 115), 0.08) + burst(random, 800, 0.05) * 0.55
    scuff = burst(random, spread(random, 1100, 1700), 0.08, attack=0.008)
    return footfall(random, heel, scuff * 0.25 + grit(random, 9, 0.05, 1800, 5000) * 0.17)


def earth(random: Random) -> Signal:
    heel = burst(random, spread(random, 130, 180), 0.13, attack=0.008).lowpass(600)
    return footfall(random, heel, grit(random, 22, 0.1, 500, 1800, 1.3) * 0.16)


def grass(random: Random) -> Signal:
    heel = burst(random, 140, 0.1, attack=0.01).lowpass(500) * 0.7
    blades = burst(random, spread(random, 3200, 4400), 0.26, 0.9, attack=0.04)
    return footfall(random, heel, blades * 0.3 + grit(random, 40, 0.15, 2500, 7500, 1.2) * 0.2)


def wood(random: Random) -> Signal:
    board = spread(random, 150, 195)
    heel = ring(WOOD, board, 0.2) + burst(random, 900, 0.03) * 0.45
    return footfall(random, heel, ring(WOOD, board * 1.6, 0.11) * 0.4)


def metal(random: Random) -> Signal:
    plate = spread(random, 310, 400)
    heel = thud(random, 110, 0.06) * 0.7 + ring(IRON, plate, 0.34) + burst(random, 3000, 0.02) * 0.4
    return footfall(random, heel, ring(IRON, plate * 2.3, 0.18) * 0.4)


def shards(random: Random) -> Signal:
    chips = scatter(random, 12, 0.14, lambda: ring(CLAY, spread(random, 2200, 5200), 0.09), 1.3)
    heel = thud(random, 100, 0.07) * 0.6 + grit(random, 35, 0.08, 1200, 5000, 1.4) * 0.7
    return footfall(random, heel, chips * 0.55)


def water(random: Random) -> Signal:
    whole: Signal = mix(((0, SOUNDS["splash"].recipe(random)),
                         (0.12, bubbles(random, 5, 0.15, 300, 900) * 0.3)))
    return whole


for take in ("", "_2", "_3"):
    for recipe, level in ((earth, -31), (grass, -31), (wood, -28), (metal, -28), (shards, -29)):
        effect(f"step_{recipe.__name__}{take}", recipe, 0.34, level)
    # The first takes of stone and water are `step` and `splash`, in world.py.
    if take:
        effect(f"step{take}", stone, 0.22, -29)
        effect(f"splash{take}", water, 0.4, -27)
