// Paints with a layer of a texture array. `share` is how much of the layer one copy takes.
uniform sampler2DArray page;

vec4 paint(float layer, vec2 share, vec2 mapped, int mode) {
  vec2 uv = mapped * share;
  // The sampler always wraps, so a clamped picture keeps its filter clear of its own edges.
  vec2 margin = min(max(0.5 / vec2(textureSize(page, 0).xy), fwidth(uv)), share * 0.5);
  if ((mode & CLAMPED) != 0) uv = clamp(uv, margin, share - margin);
  return texture(page, vec3(uv, layer));
}

uniform sampler2DArray detailPage;
// For shells and for rooms: the detail picture's layer, or -1, and its repeats.
uniform vec2 details[2];

// What is laid over a wall. Anything else gets a clear black, which changes nothing.
vec4 detail(vec2 mapped, int mode) {
  vec2 own = (mode & ROOM) != 0 ? details[1] : details[0];
  vec4 texel = texture(detailPage, vec3(mapped * own.y, own.x));
  return (mode & (SHELL | ROOM)) != 0 && own.x >= 0.0 ? texel : vec4(0.0);
}
