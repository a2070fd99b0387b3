export const ARCHIVE_NAMES = ["portal", "cell", "language", "highres"] as const;
export type ArchiveName = (typeof ARCHIVE_NAMES)[number];

/** Retail's names. A player's copies may differ from these in letter case. */
export const ARCHIVE_FILES: Readonly<Record<ArchiveName, string>> = {
  portal: "client_portal.dat",
  cell: "client_cell_1.dat",
  language: "client_local_English.dat",
  highres: "client_highres.dat",
};

/** Where records come from: files on disk, the local web server, or files picked in the page. */
export interface RecordSource {
  /** The bytes of each record, in the order of `ids`; undefined for one that the archive lacks. */
  read(archive: ArchiveName, ids: readonly number[]): Promise<(Uint8Array | undefined)[]>;
}
