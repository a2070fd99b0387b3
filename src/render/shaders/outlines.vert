layout(location = 0) in vec3 position;
layout(location = 1) in float packedColour;

out vec3 ink;

void main() {
  ink = unpackColour(int(packedColour));
  gl_Position = viewProjection * vec4(position, 1.0);
  // A doorway must still count while the eye passes through it, so the near plane may not cut it.
  gl_Position.z = 0.0;
}
