// The bits of a material's mode, as looks/look.ts sets them.
const int CLAMPED = 1;
const int USES_ALPHA = 2;
const int ADDITIVE = 4;
const int HOLES = 8;
const int SHELL = 16;
const int ROOM = 32;
