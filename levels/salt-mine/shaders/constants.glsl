const float GLITTER = 0.0;  // [0, 3] How brightly grains of salt catch the light
