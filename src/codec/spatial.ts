// Records hold these by the thousand, so they are read directly and not through `struct`.
import { type CellId, cellId } from "../geometry/cell-id.ts";
import type { Frame } from "../geometry/frame.ts";
import type { Position } from "../geometry/position.ts";
import type { Quat } from "../geometry/quaternion.ts";
import type { Plane, Sphere } from "../geometry/shapes.ts";
import type { Vec3 } from "../geometry/vector.ts";
import { type Codec, convert } from "./codec.ts";
import { u32 } from "./numbers.ts";

export const cellLayout: Codec<CellId> = convert(u32, cellId, Number);

export const vectorLayout: Codec<Vec3> = {
  read: (reader) => ({ x: reader.f32(), y: reader.f32(), z: reader.f32() }),
  write(writer, { x, y, z }) {
    writer.f32(x);
    writer.f32(y);
    writer.f32(z);
  },
};

export const quatLayout: Codec<Quat> = {
  read: (reader) => ({ w: reader.f32(), x: reader.f32(), y: reader.f32(), z: reader.f32() }),
  write(writer, rotation) {
    writer.f32(rotation.w);
    vectorLayout.write(writer, rotation);
  },
};

export const frameLayout: Codec<Frame> = {
  read: (reader) => ({ origin: vectorLayout.read(reader), orientation: quatLayout.read(reader) }),
  write(writer, { origin, orientation }) {
    vectorLayout.write(writer, origin);
    quatLayout.write(writer, orientation);
  },
};

export const positionLayout: Codec<Position> = {
  read: (reader) => ({
    cell: cellId(reader.u32()),
    origin: vectorLayout.read(reader),
    orientation: quatLayout.read(reader),
  }),
  write(writer, value) {
    writer.u32(value.cell);
    frameLayout.write(writer, value);
  },
};

export const planeLayout: Codec<Plane> = {
  read: (reader) => ({ normal: vectorLayout.read(reader), offset: reader.f32() }),
  write(writer, { normal, offset }) {
    vectorLayout.write(writer, normal);
    writer.f32(offset);
  },
};

export const sphereLayout: Codec<Sphere> = {
  read: (reader) => ({ centre: vectorLayout.read(reader), radius: reader.f32() }),
  write(writer, { centre, radius }) {
    vectorLayout.write(writer, centre);
    writer.f32(radius);
  },
};
