uniform sampler2DArray page;
// By terrain type: its layer, its repeats in a cell, and whether it is water.
uniform vec3 grounds[33];
// The layer of each mask.
uniform float masks[16];

in vec3 point;
in vec3 facing;
in vec2 inCells;
flat in ivec2 landblock;

out vec4 colour;

const float TAU = 6.2831853;

// Pictures have north at the top. The slopes are taken once, outside any branch.
vec2 uv;
vec2 uvAcross;
vec2 uvUp;

vec3 tile(float layer, float repeats, vec2 shift) {
  return textureGrad(page, vec3(uv * repeats + shift, layer), uvAcross * repeats, uvUp * repeats).rgb;
}

// A ground's colour, and in alpha how wet it is.
vec4 ground(int type) {
  vec3 look = grounds[type];
  vec2 swell = look.z * 0.012 * sin(uv.yx * TAU * 3.0 + time * vec2(0.9, 1.3));
  return vec4(tile(look.x, look.y, swell), look.z);
}

// How much of an overlay shows at a spot of its cell. A mask is clear where it does.
float coverage(int overlay, vec2 spot) {
  vec2 centred = spot - 0.5;
  for (int turn = 0; turn < overlay >> 10; turn++) centred = vec2(centred.y, -centred.x);
  float margin = max(0.5 / float(textureSize(page, 0).x), length(uvAcross) + length(uvUp));
  vec2 at = 0.5 + clamp(vec2(centred.x, -centred.y), min(margin - 0.5, 0.0), max(0.5 - margin, 0.0));
  return 1.0 - textureGrad(page, vec3(at, masks[(overlay >> 6) & 15]), uvAcross, uvUp).a;
}

vec4 blendedGround() {
  ivec2 cell = clamp(ivec2(inCells), 0, 7);
  vec4 blended = ground(int(gridAt(landblock, cell, 0).w));
  ivec4 overlays = ivec4(gridAt(landblock, cell, 1));
  for (int index = 0; index < overlays.w; index++) {
    int overlay = (overlays[index >> 1] >> (12 * (index & 1))) & 4095;
    blended = mix(blended, ground(overlay & 63), coverage(overlay, inCells - vec2(cell)));
  }
  return blended;
}

vec3 waterSheen(vec3 base, vec3 towardsEye, float range) {
  vec2 phase = inCells * TAU;
  vec2 ripple = sin(phase.yx * 9.0 + time * 1.7 + 2.0 * sin(phase * 4.0 + time))
    + sin(phase.x * 17.0 - phase.y * 11.0 - time * vec2(2.3, 1.9));
  vec3 normal = normalize(vec3(ripple * 0.035 / (1.0 + range * 0.02), 1.0));
  float glancing = pow(1.0 - max(dot(normal, towardsEye), 0.0), 4.0);
  float glint = pow(max(dot(reflect(-towardsEye, normal), normalize(towardsSun + 1e-5)), 0.0), 120.0);
  return mix(base, fogColour, 0.55 * glancing) + sunColour * length(towardsSun) * glint;
}

void main() {
  uv = vec2(inCells.x, -inCells.y);
  uvAcross = dFdx(uv);
  uvUp = dFdy(uv);
  float range = distance(point, eye);
  vec4 surface = blendedGround();
  vec3 normal = normalize(facing);
  vec3 light = ambientColour * ambientLevel + sunlightOn(normal);
  light = min(light + carriedLight(point, normal, false), 1.0);
  vec3 lit = surface.rgb * light;
  if (surface.a > 0.0) lit = mix(lit, waterSheen(lit, (eye - point) / range, range), surface.a);
  colour = vec4(mix(lit, fogColour, fogAt(point)) * (1.0 - picking), 1.0);
}
