// pages.glsl or dyes.glsl gives `paint` and `detail`.
uniform sampler2D lights;

in vec3 point;
in vec3 facing;
in vec2 mapped;
flat in vec4 tint;
flat in vec4 material;
flat in vec4 finish;
flat in int instance;

out vec4 colour;

const int OUTDOORS = -1;

// Retail's figures.
const float SEALED_AMBIENT = 0.2;
const float SUN_BOUNCE = 0.2;
const float LANTERN_STRENGTH = 2.25;
const float LANTERN_RANGE = 15.0;

vec3 daylight() {
  return ambientColour * (ambientLevel + SUN_BOUNCE * length(towardsSun));
}

vec3 roomLight(vec3 normal, int room, int count) {
  vec3 light = vec3(0.0);
  for (int index = 0; index < count; index++) {
    int at = room + 1 + index * 2;
    vec4 source = fetch(lights, at);
    vec3 ray = source.xyz - point;
    if (dot(ray, ray) >= source.w * source.w) continue;
    light += torchlight(point, normal, source, fetch(lights, at + 1));
  }
  vec3 ray = lantern - point;
  float reach = max(length(ray), 0.01);
  float fade = 1.0 - smoothstep(0.6 * LANTERN_RANGE, LANTERN_RANGE, reach);
  return light + LANTERN_STRENGTH * max(dot(normal, ray), 0.0) / (reach * reach) * fade;
}

// Diffuse dims only the light that comes from somewhere.
vec3 lightOn(vec3 normal, int lighting) {
  vec3 ambient = daylight();
  vec3 direct = sunlightOn(normal);
  if (lighting >= 0) {
    // How many lights the room has, and whether daylight reaches it.
    vec4 head = fetch(lights, lighting);
    if (head.y == 0.0) ambient = vec3(SEALED_AMBIENT);
    direct = roomLight(normal, lighting, int(head.x));
  }
  if (lighting >= OUTDOORS) direct += carriedLight(point, normal, lighting >= 0);
  return min(finish.z + ambient + finish.w * direct, 1.0);
}

void main() {
  int mode = int(material.z);
  vec4 texel = paint(material.x, finish.xy, mapped, mode);
  vec4 grain = detail(mapped, mode);
  if (texel.a < material.y) discard;
  // A clip map's holes are black, and filtering has mixed them into its edges.
  if (material.y > 0.0 && (mode & USES_ALPHA) == 0) texel.rgb /= texel.a;
  float opacity = tint.a * ((mode & USES_ALPHA) != 0 ? texel.a : 1.0);

  if (picking > 0.0) {
    if (opacity < 0.05) discard;
    colour = vec4(unpackColour(instance + 1), 1.0);
    return;
  }

  int lighting = int(material.w);
  vec3 normal = facing * inversesqrt(max(dot(facing, facing), 1e-12));
  vec3 light = lightOn(normal, lighting);
  // Retail draws a wall again with its detail picture, and multiplies the two.
  vec3 lit = min(texel.rgb * tint.rgb * light * (grain.rgb * light + 1.0 - grain.a), 1.0);

  bool isAdditive = (mode & ADDITIVE) != 0;
  float fog = lighting >= OUTDOORS ? fogAt(point) : 0.0;
  lit = mix(lit, isAdditive ? vec3(0.0) : fogColour, fog);
  colour = vec4(lit * opacity, isAdditive ? 0.0 : opacity);
}
