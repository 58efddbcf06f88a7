// A speech arrives a sentence at a time, and is shown as one paragraph.

/** @param {LogLine[]} lines */
export function paragraphs(lines) {
  /** @type {LogLine[]} */
  const joined = [];
  for (const line of lines) {
    const last = joined.at(-1);
    if (line.more && last?.talk && last.seat === line.seat) last.text += line.more;
    else joined.push({ ...line });
  }
  return joined;
}
