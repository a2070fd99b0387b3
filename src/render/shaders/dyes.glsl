// Paints with an indexed picture and its wearer's palette. gpu/dye-table.ts lays both out.
uniform sampler2D page;

flat in int palette;

const int CLEAR_COLOURS = 8;

struct Dyed {
  // Its first in the table.
  int row;
  // In powers of two.
  ivec2 size;
  bool isClamped;
  bool hasHoles;
};

vec4 dye(Dyed picture, int index) {
  vec4 colour = texelFetch(page, ivec2(index & 2047, palette), 0);
  return picture.hasHoles && (index & 2047) < CLEAR_COLOURS ? vec4(0.0) : colour;
}

// The finest level has two texels in each of the table's. In the others, each is a mix of two indices.
vec4 dyedTexel(Dyed picture, int level, ivec2 spot) {
  ivec2 size = picture.size >> level;
  spot = picture.isClamped ? clamp(spot, ivec2(0), size - 1) : spot & (size - 1);
  int texel = spot.y * size.x + spot.x;
  int area = picture.size.x * picture.size.y;
  int at = level == 0 ? texel >> 1 : area / 2 + (area - 4 * size.x * size.y) / 3 + texel;
  vec4 stored = texelFetch(page, ivec2(at & 2047, picture.row + (at >> 11)), 0);
  ivec4 bytes = ivec4(stored * 255.0 + 0.5);
  ivec2 halves = bytes.xz | bytes.yw << 8;
  float share = level == 0 ? float(texel & 1) : float(halves.y >> 11) / 32.0;
  return mix(dye(picture, halves.x), dye(picture, halves.y), share);
}

// Trilinear filtering, done after the palette, since a blend of two indices means nothing.
vec4 paint(float row, vec2 size, vec2 uv, int mode) {
  Dyed picture = Dyed(int(row), ivec2(size), (mode & CLAMPED) != 0, (mode & HOLES) != 0);
  vec2 strides = vec2(length(dFdx(uv) * size), length(dFdy(uv) * size));
  // With no anisotropic filter, the longer stride alone would blur whatever slopes away.
  float stride = max(min(strides.x, strides.y), max(strides.x, strides.y) / 2.0);
  float depth = log2(clamp(stride, 1.0, min(size.x, size.y)));
  int last = int(depth + 0.99);
  vec4 sum = vec4(0.0);
  for (int tap = 4 * int(depth); tap < 4 * last + 4; tap++) {
    int level = tap >> 2;
    ivec2 corner = ivec2(tap, tap >> 1) & 1;
    vec2 place = uv * vec2(picture.size >> level) - 0.5;
    vec2 nearness = abs(vec2(1 - corner) - fract(place));
    float weight = last == int(depth) ? 1.0 : 1.0 - abs(depth - float(level));
    sum += dyedTexel(picture, level, ivec2(floor(place)) + corner) * nearness.x * nearness.y * weight;
  }
  return sum;
}

// No wall is dyed.
vec4 detail(vec2 mapped, int mode) {
  return vec4(0.0);
}
