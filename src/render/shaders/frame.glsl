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
  float movingLightCount;
  // For each: where it is and its range, which is negative outdoors; its colour and intensity.
  vec4 movingLights[2 * 6];
};

vec4 fetch(sampler2D table, int texel) {
  return texelFetch(table, ivec2(texel & 1023, texel >> 10), 0);
}

vec3 sunlightOn(vec3 normal) {
  return sunColour * max(dot(normal, towardsSun), 0.0);
}

// Light wraps half way round what it falls on, so that a room is not lit like a stage.
vec3 torchlight(vec3 point, vec3 normal, vec4 source, vec4 glow) {
  vec3 ray = source.xyz - point;
  float reach = max(length(ray), 0.01);
  float wrapped = max(dot(normal, ray) / reach + 0.5, 0.0) / 1.5;
  float falloff = max(1.0 - reach / source.w, 0.0) / max(reach * reach, 1.0);
  return glow.rgb * min(glow.a * wrapped * falloff, 1.0);
}

vec3 carriedLight(vec3 point, vec3 normal, bool isIndoors) {
  vec3 light = vec3(0.0);
  for (int index = 0; index < int(movingLightCount); index++) {
    vec4 source = movingLights[2 * index];
    if ((source.w > 0.0) != isIndoors) continue;
    light += torchlight(point, normal, vec4(source.xyz, abs(source.w)), movingLights[2 * index + 1]);
  }
  return light;
}

float fogAt(vec3 point) {
  return clamp((distance(point, eye) - fogStart) / (fogEnd - fogStart), 0.0, 1.0);
}

vec3 unpackColour(int colour) {
  return vec3((ivec3(colour) >> ivec3(16, 8, 0)) & 255) / 255.0;
}
