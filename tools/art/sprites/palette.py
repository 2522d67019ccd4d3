"""Every colour the sprites use.

A lit ramp has seven tones: 0 is the outline, 1 to 5 model the form, 6 is for glints. They are
dark because the scene multiplies them by up to 3.4, and keep some of every channel so that
no colour of light turns them black. Shadows lean to violet and highlights to yellow.
"""


def ramp(text):
    return tuple(tuple(bytes.fromhex(code)) for code in text.split())


IRON = ramp("09090f 181922 262833 363a46 4a505c 636a75 858b92")
STEEL = ramp("0a0b12 1f2330 323948 475061 5e6879 76818f 969fa8")
STONE = ramp("0c0b11 1d1c25 2d2d37 3f3f48 515158 666669 787876")
BRASS = ramp("120b0b 261a17 392a1e 4d3c25 61502e 75683e 8c845e")
WOOD = ramp("0f0a0c 1f171a 2e2321 3e302a 4e3f34 5f5040 70634f")
LEATHER = ramp("0e090c 1f1519 31211f 452e27 593e31 6e513e 82684f")
CLAY = ramp("120a0d 2a181c 412522 58352b 6c4736 7e5c45 8f7459")
BONE = ramp("100d10 252125 383334 4a4642 5b5850 6c6a5f 7c7b71")
CRIMSON = ramp("10070d 260f1a 3d1621 562028 6e2d2f 84423a 9a6450")
MOSS = ramp("070d0e 132020 1e3127 2c442e 3e5836 556c41 708254")
SLIME = ramp("080c0f 171f24 24322f 34463a 485b44 607151 7f8c6c")
PLUM = ramp("0b0811 1b1526 2b2137 3d2e48 513e58 67526a 7d6a7c")
FLESH = ramp("100910 261622 3a212e 502f3a 664147 7b5755 8d6f66")
NIGHT = ramp("050509 0c0c17 151527 202239 2e324d 414863 59637b")
GLASS = ramp("0a0c14 171c2a 232b3c 303c4e 425162 576776 75848e")
RUST = ramp("100a0b 221618 35211f 482d25 59392b 694834 7a5c44")
RUBY = ramp("14060c 380e18 5a141e 7a1c24 962a2c aa4038 b87060")
EMERALD = ramp("06100c 0c2a18 12421e 1c5c26 2a7630 468c40 78a468")
SAPPHIRE = ramp("070a18 101c44 162c68 1e3e8a 2a54a4 4470b4 7496c0")
TOPAZ = ramp("120e06 362a0c 584612 786418 948222 a89a3a b8b070")
BERYL = ramp("060f12 0c2c34 12464e 1a626a 267e84 42969a 78b0b0")
AMETHYST = ramp("110612 320e36 521456 721c72 8e2a8c a442a0 b874b0")
PEARL = ramp("0e0e12 2c2c32 44444a 5a5a5e 6e6e70 828280 989892")
HEART = ramp("16060c 501020 8c1628 bc2030 e83c40 ff8070 fff0e4")  # For the HUD, which is not lit.

# Self-lit ramps run from faint to white-hot. LAMP is pure grey, so the game tints it.
LAMP = tuple((grey,) * 3 for grey in (56, 92, 132, 170, 212, 255))
FIRE = ramp("4a1410 9a2a12 e05a18 ff9a2e ffd466 fff8d8")
GOLD = ramp("4a3014 805620 b8862e e6b84a ffe28a fffbe0")
RED = ramp("40101c 7c1624 c02430 f04840 ff8f78 ffe6da")
GREEN = ramp("10361c 1c6428 38a030 72dc44 bcff78 f2ffd8")
BLUE = ramp("101e50 1a3896 2862dc 4a9aff 9ad4ff e8f8ff")
YELLOW = ramp("3c3410 786814 c0ac1c f4e434 fff88c fffee0")
CYAN = ramp("0c343c 12646e 1ca8b4 38e4ec 98faff e6ffff")
MAGENTA = ramp("3a1040 741878 b824b8 f048ec ff98f8 ffe6fe")
ICE = ramp("142440 24466e 3c7ca8 6cbcdc b0ecf8 f2feff")
WHITE = ramp("30323c 5a5d6a 8e929e c2c5ce e4e6ec fdfdff")
SMOKE = ramp("1a181e 2e282e 4c3434")
