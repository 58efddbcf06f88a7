// Views are plain descriptions. Each redraw changes only the nodes that differ, so focus, scrolling
// and half-typed text survive. Strings only ever become text nodes.

const SVG_TAGS = ["svg", "use", "circle"];
const PROPERTIES = ["value", "checked"];

/** @type {WeakMap<Node, View>} */
const drawn = new WeakMap();
/** @type {() => Child} */
let page = () => null;
let due = false;
/** Hooks that wait for the whole page, since they may measure it. @type {(() => void)[]} */
const afterwards = [];

/**
 * @param {string} selector a tag and its classes: "button.primary"
 * @param {Record<string, any>} props attributes, on… handlers, `states` (classes to switch), `vars`
 *   (CSS variables), `key` (a new key makes a new element) and `after` (given the drawn element)
 * @param {Child[]} children
 * @returns {View}
 */
export function h(selector, { states = {}, ...props } = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  classes.push(...Object.keys(states).filter((name) => states[name]));
  return {
    tag,
    props: { ...props, class: classes.join(" ") || null },
    children: flatten(children),
  };
}

/**
 * An absent child keeps its place, so that its siblings keep their elements.
 * @param {Child} child
 * @returns {(View | string)[]}
 */
function flatten(child) {
  if (Array.isArray(child)) return child.flatMap(flatten);
  return [typeof child === "number" ? String(child) : child || ""];
}

/** @param {Event} event */
async function dispatch(event) {
  const view = drawn.get(/** @type {Node} */ (event.currentTarget));
  const result = view?.props[`on${event.type}`]?.(event);
  redraw();
  await result;
  redraw();
}

/** @param {HTMLElement} element @param {string} name @param {any} value */
function setProp(element, name, value) {
  if (name.startsWith("on")) {
    element.addEventListener(name.slice(2), dispatch);
  } else if (name === "vars") {
    for (const key in value) element.style.setProperty(`--${key}`, value[key]);
  } else if (PROPERTIES.includes(name)) {
    Reflect.set(element, name, value ?? "");
  } else if (value === null || value === undefined || (value === false && !name.includes("-"))) {
    element.removeAttribute(name);
  } else if (name !== "key" && name !== "after") {
    element.setAttribute(name, value);
  }
}

/** @param {Node | undefined} node @param {View | string} view */
function fits(node, view) {
  if (typeof view === "string") return node instanceof Text;
  const old = node && drawn.get(node);
  return old?.tag === view.tag && old.props.key === view.props.key;
}

/** @param {View | string} view */
function create(view) {
  if (typeof view === "string") return new Text();
  return SVG_TAGS.includes(view.tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", view.tag)
    : document.createElement(view.tag);
}

/** @param {Node} parent @param {(View | string)[]} views */
function patch(parent, views) {
  views.forEach((view, index) => {
    const present = parent.childNodes[index];
    const node = fits(present, view) ? present : create(view);
    if (!present) parent.appendChild(node);
    else if (node !== present) present.replaceWith(node);
    if (typeof view !== "string") update(/** @type {HTMLElement} */ (node), view);
    else if (node.nodeValue !== view) node.nodeValue = view;
  });
  while (parent.childNodes.length > views.length) parent.lastChild?.remove();
}

/** @param {HTMLElement} element @param {View} view */
function update(element, view) {
  const old = drawn.get(element)?.props ?? {};
  drawn.set(element, view);
  patch(element, view.children);
  for (const name in { ...old, ...view.props }) {
    const present = PROPERTIES.includes(name) ? Reflect.get(element, name) : old[name];
    if (present !== view.props[name]) setProp(element, name, view.props[name]);
  }
  if (view.props.after) afterwards.push(() => view.props.after(element));
}

/** Every handler ends with one of these; anything else that changes a view calls it. */
export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    patch(/** @type {Node} */ (document.getElementById("app")), flatten(page()));
    for (const hook of afterwards.splice(0)) hook();
  });
}

/** @param {() => Child} view */
export function show(view) {
  page = view;
  redraw();
}

/** @param {Event} event */
export const valueOf = (event) => /** @type {HTMLInputElement} */ (event.target).value;
