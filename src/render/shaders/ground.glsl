// The terrain's grid, as terrain/ground-grid.ts lays it out: two texels for each vertex.
uniform sampler2D grid;

const float CELL_SIZE = 24.0;

vec4 gridAt(ivec2 landblock, ivec2 vertex, int texel) {
  ivec2 at = (landblock & 31) * 9 + vertex;
  return texelFetch(grid, ivec2(at.x * 2 + texel, at.y), 0);
}
