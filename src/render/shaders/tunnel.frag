uniform float opacity;

in vec2 along;

out vec4 colour;

const float TAU = 6.2831853;

// Bright threads that wind round the tube a whole number of times, so that they have no seam.
float threads(float count, float twist, float speed) {
  float travelled = along.y + time * speed;
  float sway = sin(travelled * 0.23 + along.x * TAU * 2.0) * 1.4;
  float wave = sin(along.x * TAU * count + travelled * twist + sway);
  return pow(1.0 - abs(wave), 3.0) * (0.6 + 0.4 * sin(travelled * 0.5 + along.x * TAU * 3.0));
}

void main() {
  vec3 wall = vec3(0.10, 0.03, 0.26)
    + vec3(0.55, 0.20, 0.85) * threads(3.0, 0.35, 22.0)
    + vec3(0.15, 0.45, 0.90) * threads(5.0, -0.22, 31.0)
    + vec3(0.50, 0.40, 0.55) * threads(11.0, 0.10, 45.0);
  vec3 lit = mix(wall, vec3(0.95, 0.88, 1.0), smoothstep(8.0, 45.0, along.y));
  colour = vec4(lit, 1.0) * opacity;
}
