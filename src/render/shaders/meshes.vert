layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;

uniform sampler2D instances;
uniform sampler2D order;
uniform sampler2D records;
uniform int firstDraw;

out vec3 point;
out vec3 facing;
out vec2 mapped;
flat out vec4 tint;
// The layer, the cutoff, the mode bits and the lighting.
flat out vec4 material;
// The picture's span, then luminosity and diffuse.
flat out vec4 finish;
flat out int instance;
flat out int palette;

const float SKY = -2.0;

vec3 rotate(vec4 q, vec3 v) {
  return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v);
}

void main() {
  int record = (firstDraw + DRAW_ID) * 3;
  vec4 head = fetch(records, record);
  int place = int(head.x) + gl_InstanceID;
  instance = int(fetch(order, place >> 2)[place & 3]);

  vec4 origin = fetch(instances, instance * 4);
  vec4 orientation = fetch(instances, instance * 4 + 1);
  vec4 scale = fetch(instances, instance * 4 + 2);
  vec4 changes = fetch(instances, instance * 4 + 3);

  point = origin.xyz + rotate(orientation, position * scale.xyz);
  facing = rotate(orientation, normal / scale.xyz);
  mapped = uv + changes.xy;
  palette = int(origin.w) >> 8;
  float opacity = float(int(origin.w) & 255) / 255.0;
  tint = fetch(records, record + 1) * vec4(1.0, 1.0, 1.0, opacity);
  material = vec4(head.yzw, scale.w);
  finish = fetch(records, record + 2);
  // A surface that glows by itself takes no luminosity from the sky's keyframes, or from a hook.
  if (finish.z <= 0.0) finish.z = max(changes.z, 0.0);
  if (changes.w >= 0.0) finish.w = changes.w;

  gl_Position = viewProjection * vec4(point, 1.0);
  // The sky is behind everything, however near its meshes are. Just short of the far plane,
  // because rounding would clip pieces of it there.
  if (scale.w == SKY) gl_Position.z = gl_Position.w * 0.999999;
}
