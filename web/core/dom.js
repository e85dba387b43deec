/** Describing a page, and updating it in place, so that focus, typed text and scroll survive. Text is always text. */

/** @typedef {{ tag: string, props: Record<string, any>, children: (Spec | string)[] }} Spec */
/** @typedef {Spec | string | number | false | null | undefined | unknown[]} Child */

const SVG = new Set(["svg", "path", "g", "circle", "text", "image"]);
/** @type {WeakMap<Node, Spec>} */
const specs = new WeakMap();

/**
 * @param {Child[]} children
 * @returns {(Spec | string)[]}
 */
function flat(children) {
  return /** @type {any[]} */ (children)
    .flat(20)
    .filter((child) => child || child === 0)
    .map((child) => (typeof child === "object" ? child : String(child)));
}

/**
 * @param {string} selector A tag and its classes: `p.small`.
 * @param {Record<string, any> | null} [props] Attributes, `on…` handlers, `key`, `class` as flags, and `vars` for CSS.
 * @param {...Child} children
 * @returns {Spec}
 */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  const flags = props?.class ?? {};
  const names = [...classes, ...Object.keys(flags).filter((name) => flags[name])].join(" ");
  return { tag: tag || "div", props: { key: selector, ...props, class: names || null }, children: flat(children) };
}

/**
 * @param {any} element
 * @param {Spec} spec
 */
function update(element, spec) {
  if (specs.get(element) === spec) return;
  const old = specs.get(element)?.props ?? {};
  specs.set(element, spec);
  patch(element, spec.children);
  for (const name of Object.keys({ ...old, ...spec.props })) {
    const value = spec.props[name];
    if (name === "checked" || (name === "value" && spec.tag === "select")) element[name] = value;
    else if (value === old[name] || name === "key") continue;
    else if (name.startsWith("on")) element[name] = value ?? null;
    else if (name === "value") element.value = value ?? "";
    else if (name === "vars")
      for (const key in { ...old.vars, ...value }) element.style.setProperty(`--${key}`, value?.[key] ?? "");
    else if (value == null || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}

/**
 * Nodes that stay are never moved unless their order changes, since moving one drops its focus.
 * @param {Element} parent
 * @param {(Spec | string)[]} children
 */
function patch(parent, children) {
  const spare = [...parent.childNodes];
  const nodes = children.map((child) => {
    const at = spare.findIndex((node) => {
      const old = specs.get(node);
      return typeof child === "string" ? !old : old?.tag === child.tag && old.props.key === child.props.key;
    });
    if (at >= 0) return spare.splice(at, 1)[0];
    if (typeof child === "string") return document.createTextNode(child);
    return document.createElementNS(`http://www.w3.org/${SVG.has(child.tag) ? "2000/svg" : "1999/xhtml"}`, child.tag);
  });
  for (const node of spare) node.remove();
  children.forEach((child, at) => {
    const node = nodes[at];
    if (typeof child !== "string") update(node, child);
    else if (node.nodeValue !== child) node.nodeValue = child;
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
  });
}

/** @type {() => Child} */
let page = () => null;

/** @type {(() => void)[]} What has to measure the page, once it is drawn. */
export const afterRedraw = [];

/** @param {() => Child} describe */
export function mount(describe) {
  page = describe;
  redraw();
}

/** When the control that had the focus goes away, the focus goes to the line that says what to do next. */
export function redraw() {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  patch(/** @type {Element} */ (document.getElementById("app")), flat([page()]));
  for (const measure of afterRedraw) measure();
  if (!focused || focused === document.activeElement) return;
  const next = focused.isConnected ? focused : document.querySelector("[data-focus]");
  /** @type {HTMLElement | null} */ (next)?.focus({ preventScroll: true });
}

/** A phone's page stands still, and its middle scrolls. */
export const scroller = () => document.querySelector(".scroller") ?? document.documentElement;
