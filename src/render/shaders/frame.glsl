// Every shader begins with this. frame-block.ts fills the block.
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp sampler2DArray;

layout(std140) uniform Frame {
  mat4 viewProjection;
  vec3 eye;
  float time;
  // Its length is the sun's brightness.
  vec3 towardsSun;
  float picking;
  vec3 sunColour;
  float fogStart;
  vec3 ambientColour;
  float ambientLevel;
  vec3 fogColour;
  float fogEnd;
  vec3 lantern;
  float aspect;
  float nearPlane;
  float farPlane;
};

vec4 fetch(sampler2D table, int texel) {
  return texelFetch(table, ivec2(texel & 1023, texel >> 10), 0);
}

vec3 sunlightOn(vec3 normal) {
  return sunColour * max(dot(normal, towardsSun), 0.0);
}

float fogAt(vec3 point) {
  return clamp((distance(point, eye) - fogStart) / (fogEnd - fogStart), 0.0, 1.0);
}

vec3 unpackColour(int colour) {
  return vec3((ivec3(colour) >> ivec3(16, 8, 0)) & 255) / 255.0;
}
