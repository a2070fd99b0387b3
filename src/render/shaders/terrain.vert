uniform sampler2D landblocks;
uniform int firstLandblock;
// How many cells each quad spans.
uniform int stride;

out vec3 point;
out vec3 facing;
out vec2 inCells;
flat out ivec2 landblock;

// The corners of a quad's two triangles, for each of its diagonals.
const ivec2 CORNERS[12] = ivec2[](
  ivec2(0, 0), ivec2(1, 0), ivec2(0, 1), ivec2(1, 1), ivec2(0, 1), ivec2(1, 0),
  ivec2(0, 0), ivec2(1, 0), ivec2(1, 1), ivec2(0, 0), ivec2(1, 1), ivec2(0, 1)
);

// A vertex may be one step into the next landblock. If that is not loaded, the edge stands in.
float heightAt(ivec2 vertex) {
  ivec2 beyond = ivec2(greaterThan(vertex, ivec2(8))) - ivec2(lessThan(vertex, ivec2(0)));
  ivec2 owner = landblock + beyond;
  vec4 found = gridAt(owner, vertex - beyond * 8, 0);
  if (int(found.y) == owner.x * 256 + owner.y + 1) return found.x;
  return gridAt(landblock, clamp(vertex, 0, 8), 0).x;
}

// Along a coarser neighbour, vertices move onto the neighbour's own, so no crack can open.
ivec2 stitched(ivec2 vertex, ivec4 neighbours) {
  ivec2 snap = ivec2(1);
  if (vertex.x == 0) snap.y = neighbours.x;
  if (vertex.x == 8) snap.y = neighbours.y;
  if (vertex.y == 0) snap.x = neighbours.z;
  if (vertex.y == 8) snap.x = neighbours.w;
  return vertex / snap * snap;
}

void main() {
  int record = (firstLandblock + gl_InstanceID) * 2;
  vec4 place = fetch(landblocks, record);
  landblock = ivec2(place.zw);

  int side = 8 / stride;
  int quad = gl_VertexID / 6;
  ivec2 cell = ivec2(quad / side, quad % side) * stride;
  int diagonal = int(gridAt(landblock, cell, 0).z);
  ivec2 vertex = cell + CORNERS[diagonal * 6 + gl_VertexID % 6] * stride;
  vertex = stitched(vertex, ivec4(fetch(landblocks, record + 1)));

  inCells = vec2(vertex);
  point = vec3(place.xy + inCells * CELL_SIZE, gridAt(landblock, vertex, 0).x);
  facing = normalize(vec3(
    heightAt(vertex - ivec2(1, 0)) - heightAt(vertex + ivec2(1, 0)),
    heightAt(vertex - ivec2(0, 1)) - heightAt(vertex + ivec2(0, 1)),
    2.0 * CELL_SIZE
  ));
  gl_Position = viewProjection * vec4(point, 1.0);
}
