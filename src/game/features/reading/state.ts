export interface Page {
  readonly author: string;
  /** Undefined until it has been fetched with `turnTo`. */
  readonly text: string | undefined;
  readonly isEditable: boolean;
}

export interface Book {
  readonly id: number;
  readonly pages: readonly Page[];
  readonly pageLimit: number;
  readonly charactersPerPage: number;
  readonly inscription: string;
  readonly scribe: string;
}

export interface Reading {
  book: Book | undefined;
}
