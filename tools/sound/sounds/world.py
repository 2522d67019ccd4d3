"""Footsteps, doors, mechanisms, and things that break."""

from .foley import (CLAY, IRON, WOOD, bubbles, burst, creak, grind, grit, ring, scatter, spread, strike,
                    thud, whoosh)
from .master import sound
from .signals import curve, mix, wander


@sound(0.22, -29, wet=0.25, room=0.6)
def step(random):
    heel = thud(random, 95, 0.08) + burst(random, 750, 0.05) * 0.5
    sole = burst(random, 1300, 0.08, attack=0.008) * 0.25 + grit(random, 9, 0.05, 1800, 5000) * 0.15
    return heel + sole.at(0.035)


@sound(0.4, -27)
def splash(random):
    slosh = whoosh(random, 0.03, 0.26, 600, 2200, 0.9) * wander(random, 0.3, 90, 0.25, 1)
    return slosh + burst(random, 260, 0.1, attack=0.008) * 0.5 + bubbles(random, 24, 0.27, 450, 2600) * 0.7


@sound(0.7, -16, wet=0.35, room=1.0)
def crumble(random):
    stones = scatter(random, 22, 0.5, lambda: burst(random, spread(random, 180, 1100), 0.09, 2.5), 1.3)
    return (thud(random, 65, 0.4) * 0.8 + stones + grind(random, 0.55, 140) * 0.4
            + grit(random, 80, 0.6, 900, 4500, 1.3) * 0.35)


@sound(0.5, -19)
def shatter(random):
    shards = scatter(random, 30, 0.36, lambda: strike(random, CLAY, spread(random, 1000, 3600), 0.07), 1.6)
    return strike(random, CLAY, 410, 0.12) + burst(random, 2400, 0.12, 0.5) * 0.8 + shards.at(0.015) * 0.8


@sound(0.6, -20, wet=0.35)
def door(random):
    latch = strike(random, IRON, 620, 0.09) * 0.5 + strike(random, WOOD, 150, 0.12) * 0.6
    hinge = creak(random, curve((0, 45), (0.22, 150), (0.4, 95)), 0.4, (380, 690, 1130, 1900))
    return latch + hinge.at(0.04) * 0.8 + (thud(random, 75, 0.22) + ring(WOOD, 120, 0.2)).at(0.37) * 0.45


@sound(0.35, -20)
def locked(random):
    rattles = (0, 540, 0.9), (0.035, 810, 0.3), (0.13, 505, 1), (0.17, 770, 0.3)
    return mix((start, (strike(random, IRON, pitch, 0.11) + strike(random, WOOD, 135, 0.12)) * force)
               for start, pitch, force in rattles)


@sound(0.7, -19, wet=0.4, room=1.0)
def bars(random):
    links = mix((i * 0.045 + random.uniform(0, 0.012),
                 strike(random, IRON, random.uniform(560, 900), 0.1) * random.uniform(0.25, 0.5))
                for i in range(9))
    stop = strike(random, IRON, 196, 0.6) + thud(random, 70, 0.25) * 0.6
    return links + grind(random, 0.44, 210) * 0.35 + stop.at(0.41)


@sound(0.4, -20)
def lever(random):
    pawl = mix((i * 0.04, strike(random, IRON, 950 + 70 * i, 0.045) * 0.4) for i in range(4))
    return pawl + (strike(random, IRON, 290, 0.25) + thud(random, 90, 0.16) * 0.8).at(0.17)


@sound(0.3, -21)
def plate(random):
    seat = thud(random, 80, 0.2) + strike(random, CLAY, 330, 0.08) * 0.7
    return grind(random, 0.11, 300) * 0.45 + seat.at(0.08)


@sound(0.45, -22, wet=0.25)
def push(random):
    judder = creak(random, curve((0, 30), (0.15, 55), (0.36, 34)), 0.36, (150, 260, 430))
    return strike(random, WOOD, 125, 0.1) * 0.5 + grind(random, 0.38, 190) + judder * 0.5
