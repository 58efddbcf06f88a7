// Files that go into and out of the page.

// The engine refuses more, so there is no need to read it.
const MOST_BYTES = 8_000_000;

/** @param {string} name @param {BlobPart} content */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/** @param {Event} event the change of a file input */
export async function chosenFile({ target }) {
  const input = /** @type {HTMLInputElement} */ (target);
  const [file] = Array.from(input.files ?? []);
  if (!file) return null;
  const bytes = new Uint8Array(await file.slice(0, MOST_BYTES + 1).arrayBuffer());
  input.value = ""; // so that the same file, once mended, can be chosen again
  return { name: file.name, bytes };
}
