// The look of the game. Change a number and save, or press F1 while playing and drag.
//
// A line is:  const TYPE NAME = VALUE;  // [slider from, slider to] Meaning
// Add your own in the same form, and use it in any shader. The range bounds only the slider.
// A level's [look] overrides this file, and --set overrides both.

const float AMBIENT = 1.0;  // [0, 2] How bright a surface is with no light on it
const float LIGHT_GAIN = 1.2;  // [0, 4] How much glow and lamps add to that
const float LIGHT_SMOOTHING = 1.0;  // [0, 1] 0 lights each face flat, 1 blends between tiles
const float DARKNESS_DISTANCE = 27.0;  // [5, 200] Tiles at which even white has darkened to black

const float FOG_DENSITY = 0.15;  // [0, 0.6] How fast fog thickens with distance
const float FOG_CURVE = 1.4;  // [0, 4] Multiplies the exponent of the fog
const vec3 FOG_COLOR = vec3(0.05, 0.05, 0.15);  // [0, 1] What the distance fades to

// These fade out with LIGHT_SMOOTHING, so that flat light is exactly the formula.
const float LIGHT_DETAIL = 1.0;  // [0, 1] 0 lights by the tile, 1 gives lamps true shadows and pools
const float LIGHT_BOUNCE = 0.15;  // [0, 1] The share of a tile's lamp light that its shadows keep
const vec2 GLOW_GAIN = vec2(1.0, 1.0);  // [0, 2] How much of glow shows at the floor, and three tiles up
const float RELIEF = 1.0;  // [0, 3] How much stones and joints catch the light from its side
const float SHAFTS = 0.5;  // [0, 3] How much light stands in the air beside shadows
const float BLOOM = 0.7;  // [0, 3] How far flames, lava and eyes spill over their edges
const float SHINE = 1.0;  // [0, 1] How much runes and embers in a texture shine
const float CORNER_SHADE = 0.25;  // [0, 1] How much darker inner corners are
const float HALO = 0.45;  // [0, 2] How much the air glows round flames and lamps

// The night over tiles with sky=true. All of it takes on the level's sky_color.
const float SKY_BRIGHTNESS = 1.0;  // [0, 4] How bright the night and its clouds are
const float SKY_STARS = 1.0;  // [0, 3] How bright the stars are
const float SKY_CLOUDS = 0.45;  // [0, 1] How much of the sky is cloud
const float SKY_WIND = 1.0;  // [0, 10] How fast clouds drift
const vec2 MOON_PLACE = vec2(25.0, 33.0);  // [0, 360] Degrees clockwise from north, and up
const float MOON_SIZE = 7.0;  // [0, 30] Degrees across; 0 is no moon
const float MOONLIGHT = 1.0;  // [0, 3] How much light falls through the open sky, and shows in the air

const float WATER_GLINT = 1.0;  // [0, 3] How brightly water mirrors the lights over it
const float WIRING = 1.0;  // [0, 1.5] How bold the inlays and emblems of channels are; 0 hides them
const float BEAM_GAIN = 1.0;  // [0, 3] How bright beams and the cones of lamps are in the air
const float FLOW_SPEED = 1.0;  // [0, 5] How fast lava and water move
const float DRAW_DISTANCE = 0.0;  // [0, 100] Tiles that are drawn; 0 is as far as the eye can see

// Examples of effects on the finished picture. At 0 they cost nothing.
const float POST_HAZE = 0.0;  // [0, 3] How much the air wavers over lava
const float POST_OUTLINES = 0.0;  // [0, 1] How dark the ink along edges is
const float POST_PALETTE = 0.0;  // [0, 1] How far colours turn to those of a small palette
