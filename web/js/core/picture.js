// A review's picture as pixels, since a group chat takes no SVG.

const SCALE = 3;

/** @param {SVGSVGElement} drawing */
export async function pictureOf(drawing) {
  const [, , width, height] = (drawing.getAttribute("viewBox") ?? "")
    .split(" ")
    .map((size) => +size * SCALE);
  const sized = /** @type {Element} */ (drawing.cloneNode(true));
  sized.setAttribute("width", `${width}`);
  sized.setAttribute("height", `${height}`);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(sized))}`;
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return canvas;
}
