interface Counts {
  /** Stored so far. */
  readonly records: number;
  readonly totalRecords: number;
  /** As they were sent, which may be compressed. */
  readonly bytes: number;
}

export interface LoginProgress extends Counts {
  readonly during: "login";
  readonly totalBytes: number;
}

/** Land and rooms, which come as they are needed. Their total may grow meanwhile. */
export interface PlayProgress extends Counts {
  readonly during: "play";
}

/** How far the download of a server's own content has come. */
export type PatchProgress = LoginProgress | PlayProgress;

const MEGABYTE = 1e6;

/** Such as "12 of 91 records, 0.3 of 1.4 MB". */
export function describeAmount(progress: PatchProgress): string {
  const [records, total] = [progress.records, progress.totalRecords].map((count) =>
    count.toLocaleString("en"),
  );
  if (progress.during === "play") return `${records} of ${total} records`;
  const [size, totalSize] = [progress.bytes, progress.totalBytes].map((bytes) =>
    (bytes / MEGABYTE).toFixed(1),
  );
  return `${records} of ${total} records, ${size} of ${totalSize} MB`;
}
