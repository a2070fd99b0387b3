import type { Codec } from "../../../codec/codec.ts";
import type { Reader } from "../../../codec/reader.ts";
import { cellLayout, vectorLayout } from "../../../codec/spatial.ts";
import { cellId } from "../../../geometry/cell-id.ts";
import { type Position, position } from "../../../geometry/position.ts";
import type { Vec3 } from "../../../geometry/vector.ts";

/** Where the server says that an object is. */
export interface PositionReport {
  position: Position;
  onGround: boolean;
  velocity?: Vec3 | undefined;
  /** Which of its model's resting poses it takes. */
  placement?: number | undefined;
}

const HAS_VELOCITY = 0x1;
const HAS_PLACEMENT = 0x2;
const ON_GROUND = 0x4;

/** These bits work the other way round: one that is set means a zero that was left out. */
const OMITTED = { w: 0x8, x: 0x10, y: 0x20, z: 0x40 };
const COMPONENTS = ["w", "x", "y", "z"] as const;

function flagsOf({ position, onGround, velocity, placement }: PositionReport): number {
  let flags = onGround ? ON_GROUND : 0;
  if (velocity) flags |= HAS_VELOCITY;
  if (placement !== undefined) flags |= HAS_PLACEMENT;
  for (const name of COMPONENTS) {
    if (Object.is(position.orientation[name], 0)) flags |= OMITTED[name];
  }
  return flags;
}

/** The commonest thing that a server sends, so it is read directly and not through `struct`. */
export function readReportInto(reader: Reader, report: PositionReport): PositionReport {
  const flags = reader.u32();
  const { origin, orientation } = report.position;
  report.position.cell = cellId(reader.u32());
  origin.x = reader.f32();
  origin.y = reader.f32();
  origin.z = reader.f32();
  orientation.w = flags & OMITTED.w ? 0 : reader.f32();
  orientation.x = flags & OMITTED.x ? 0 : reader.f32();
  orientation.y = flags & OMITTED.y ? 0 : reader.f32();
  orientation.z = flags & OMITTED.z ? 0 : reader.f32();
  report.onGround = (flags & ON_GROUND) !== 0;
  if (flags & HAS_VELOCITY) report.velocity = vectorLayout.read(reader);
  else if (report.velocity) report.velocity = undefined;
  if (flags & HAS_PLACEMENT) report.placement = reader.u32();
  else if (report.placement !== undefined) report.placement = undefined;
  return report;
}

export const PositionReport: Codec<PositionReport> = {
  read: (reader) => readReportInto(reader, { position: position(), onGround: false }),
  write(writer, report) {
    const { position, velocity, placement } = report;
    const flags = flagsOf(report);
    writer.u32(flags);
    cellLayout.write(writer, position.cell);
    vectorLayout.write(writer, position.origin);
    for (const name of COMPONENTS) {
      if (!(flags & OMITTED[name])) writer.f32(position.orientation[name]);
    }
    if (velocity) vectorLayout.write(writer, velocity);
    if (placement !== undefined) writer.u32(placement);
  },
};
