uniform sampler2DArray page;
uniform sampler2D lights;

in vec3 point;
in vec3 facing;
in vec2 mapped;
flat in vec4 tint;
flat in vec4 material;
flat in vec4 finish;
flat in int instance;

out vec4 colour;

const int CLAMPED = 1;
const int USES_ALPHA = 2;
const int ADDITIVE = 4;
const int OUTDOORS = -1;

// Retail's figures.
const float SEALED_AMBIENT = 0.2;
const float SUN_BOUNCE = 0.2;
const float LANTERN_STRENGTH = 2.25;
const float LANTERN_RANGE = 15.0;

vec4 paint(bool isClamped) {
  vec2 share = finish.xy;
  vec2 uv = mapped * share;
  vec2 dx = dFdx(uv);
  vec2 dy = dFdy(uv);
  // The sampler always wraps, so a clamped picture keeps its filter clear of its own edges.
  vec2 margin = min(max(0.5 / vec2(textureSize(page, 0).xy), abs(dx) + abs(dy)), share * 0.5);
  if (isClamped) uv = clamp(uv, margin, share - margin);
  return textureGrad(page, vec3(uv, material.x), dx, dy);
}

vec3 daylight() {
  return ambientColour * (ambientLevel + SUN_BOUNCE * length(towardsSun));
}

vec3 roomLight(vec3 normal, int room) {
  vec4 head = fetch(lights, room);
  vec3 light = head.y > 0.0 ? daylight() : vec3(SEALED_AMBIENT);
  for (int index = 0; index < int(head.x); index++) {
    int at = room + 1 + index * 2;
    light += torchlight(point, normal, fetch(lights, at), fetch(lights, at + 1));
  }
  vec3 ray = lantern - point;
  float reach = max(length(ray), 0.01);
  float fade = 1.0 - smoothstep(0.6 * LANTERN_RANGE, LANTERN_RANGE, reach);
  return light + LANTERN_STRENGTH * max(dot(normal, ray), 0.0) / (reach * reach) * fade;
}

void main() {
  int mode = int(material.z);
  vec4 texel = paint((mode & CLAMPED) != 0);
  if (texel.a < material.y) discard;
  // A clip map's holes are black, and filtering has mixed them into its edges.
  if (material.y > 0.0) texel.rgb /= texel.a;
  float opacity = tint.a * ((mode & USES_ALPHA) != 0 ? texel.a : 1.0);

  if (picking > 0.0) {
    if (opacity < 0.05) discard;
    colour = vec4(unpackColour(instance + 1), 1.0);
    return;
  }

  int lighting = int(material.w);
  vec3 normal = facing * inversesqrt(max(dot(facing, facing), 1e-12));
  vec3 light = lighting < 0 ? daylight() + sunlightOn(normal) : roomLight(normal, lighting);
  if (lighting >= OUTDOORS) light += carriedLight(point, normal, lighting >= 0);
  vec3 lit = texel.rgb * tint.rgb * min(finish.z + finish.w * light, 1.0);

  bool isAdditive = (mode & ADDITIVE) != 0;
  float fog = lighting >= OUTDOORS ? fogAt(point) : 0.0;
  lit = mix(lit, isAdditive ? vec3(0.0) : fogColour, fog);
  colour = vec4(lit * opacity, isAdditive ? 0.0 : opacity);
}
