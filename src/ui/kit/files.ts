/** Long enough for any browser to have begun the download. */
const URL_LIFE_MS = 60_000;

/** Hands a file to the browser, which puts it among the player's downloads. */
export function download(contents: Blob, name: string): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFE_MS);
}

/** Undefined if the player picks none. A browser allows it only just after a key or a click. */
export function pickFile(accept: string): Promise<File | undefined> {
  const input = Object.assign(document.createElement("input"), { type: "file", accept });
  return new Promise((resolve) => {
    input.onchange = () => resolve(input.files?.[0]);
    input.oncancel = () => resolve(undefined);
    input.click();
  });
}
