// Building the page. Strings always become text nodes, never markup.

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * An HTML element: `h("button", { class: "button", onclick: go }, "Go")`.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 */
export function h(tag, attributes = {}, ...children) {
  return fill(assign(document.createElement(tag), attributes), ...children);
}

/**
 * An SVG element, made as `h` makes an HTML one.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(assign(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), ...children);
}

/**
 * Sets attributes. Functions become listeners; `false`, `null` and `undefined` remove the attribute.
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function assign(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.replace(/^on/, ""), value);
    else if (value === false || value === null || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  return element;
}

/**
 * Replaces the children, leaving out `false`, `null` and `undefined`.
 * @template {Element} E
 * @param {E} element
 * @param {...(Child | Child[])} children
 */
export function fill(element, ...children) {
  const present = children.flat().filter((child) => child !== false && child !== null && child !== undefined);
  element.replaceChildren(...present.map((child) => (child instanceof Node ? child : String(child))));
  return element;
}

/**
 * As `fill`, for parts that are drawn again and again: unchanged markup stays in place, so a click in progress is not
 * lost, and the keyboard's focus stays within the part. Listeners must not depend on anything that the markup hides.
 * @param {HTMLElement} element
 * @param {...(Child | Child[])} children
 */
export function refresh(element, ...children) {
  const next = fill(document.createElement("div"), ...children);
  if (next.innerHTML === element.innerHTML) return;
  /** @returns {HTMLElement[]} */
  const controls = () => [.../** @type {NodeListOf<HTMLElement>} */ (element.querySelectorAll("button:enabled, a"))];
  const focused = controls().find((control) => control === document.activeElement);
  element.replaceChildren(...next.childNodes);
  if (!focused) return;
  /** @param {HTMLElement} control */
  const nameOf = (control) => control.title || control.textContent;
  const same = controls().find((control) => nameOf(control) === nameOf(focused));
  if (!same) element.tabIndex = -1;
  (same ?? element).focus({ preventScroll: true });
}

/**
 * Scrolls as little as it takes to show something that a small screen may have beyond its edge.
 * @param {Element} element
 */
export function reveal(element) {
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  element.scrollIntoView({ block: "nearest", behavior: calm ? "instant" : "smooth" });
}

/**
 * The element of the page with this id, which must exist.
 * @param {string} id
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/**
 * Whether a key press belongs to a form field, a dialog or the browser, and so is no shortcut of ours.
 * @param {KeyboardEvent} event
 */
export function keyIsTaken(event) {
  const inField = event.target instanceof Element && event.target.closest("input, textarea, select, dialog");
  return Boolean(inField) || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;
}

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
