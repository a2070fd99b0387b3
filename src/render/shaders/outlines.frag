uniform bool atFarPlane;

in vec3 ink;

out vec4 colour;

void main() {
  float depth = farPlane * (1.0 - nearPlane * gl_FragCoord.w) / (farPlane - nearPlane);
  gl_FragDepth = atFarPlane ? 1.0 : clamp(depth, 0.0, 1.0);
  colour = vec4(ink, 1.0);
}
