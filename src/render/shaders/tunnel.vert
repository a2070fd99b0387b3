uniform ivec2 segments;

// How far round the tube, from 0 to 1, and how many metres along it.
out vec2 along;

const float TAU = 6.2831853;
const float LENGTH = 70.0;
const float RADIUS = 2.4;
const ivec2 CORNERS[6] = ivec2[](
  ivec2(0, 0), ivec2(1, 0), ivec2(0, 1), ivec2(1, 1), ivec2(0, 1), ivec2(1, 0)
);

vec2 course(float metres) {
  float travelled = metres + time * 22.0;
  return vec2(sin(travelled * 0.055), cos(travelled * 0.041)) * 7.0;
}

void main() {
  int quad = gl_VertexID / 6;
  vec2 corner = vec2(ivec2(quad % segments.x, quad / segments.x) + CORNERS[gl_VertexID % 6]);
  vec2 share = corner / vec2(segments);
  along = vec2(share.x, share.y * share.y * LENGTH);

  // The eye follows the course, and the far end closes so that nothing shows beyond it.
  vec2 centre = course(along.y) - course(0.0) - (course(1.0) - course(0.0)) * along.y;
  float angle = share.x * TAU + time * 0.5;
  float radius = RADIUS * (1.0 + 0.12 * sin(along.y * 0.7 + time * 9.0)) * step(share.y, 0.999);
  vec2 across = centre + radius * vec2(cos(angle), sin(angle));
  gl_Position = vec4(across.x / aspect, across.y, along.y * 0.9 - 0.1, along.y);
}
