// What a served review (src/review/page.c) gains by a script. It reads well without.

import { pictureOf } from "./core/picture.js";

const [after, seats] = Array.from(document.querySelectorAll("select"));

function offerTheLiving() {
  const alive = Number(after.selectedOptions[0]?.dataset.alive);
  const options = Array.from(seats.options);
  for (const option of options) option.disabled = !((alive >> Number(option.value)) & 1);
  if (seats.selectedOptions[0]?.disabled)
    seats.selectedIndex = options.findIndex(({ disabled }) => !disabled);
}

after.addEventListener("change", offerTheLiving);
offerTheLiving();

for (const point of document.querySelectorAll("details.point")) {
  point.addEventListener("toggle", () => {
    if (!(point instanceof HTMLDetailsElement && point.open)) return;
    after.value = point.dataset.after ?? "";
    seats.value = point.dataset.seat ?? "";
    offerTheLiving();
  });
}

// WeChat's browser downloads nothing, but lets a finger held on an image save or send it.
const drawing = /** @type {SVGSVGElement} */ (document.querySelector("svg.picture"));
const src = (await pictureOf(drawing)).toDataURL();
const alt = drawing.querySelector("title")?.textContent;
drawing.replaceWith(Object.assign(new Image(), { src, alt, className: "picture" }));
Object.assign(document.querySelector("a.save") ?? {}, { href: src, hidden: false });
