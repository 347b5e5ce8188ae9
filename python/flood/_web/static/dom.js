/**
 * Screens are described as trees and patched into the document. Elements that stay keep their focus,
 * and a string only ever becomes a text node, so nothing that a user typed can become markup.
 */

/** @typedef {{tag: string, props: Props, children: (Tree | string)[]}} Tree */
/** @typedef {Tree | string | number | false | null | undefined} Child */
/**
 * Attributes, but for `on…` (a listener), `--…` (a CSS variable), `value`, and `key`: an element
 * whose key changes is replaced.
 * @typedef {Record<string, unknown>} Props
 */

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, Tree>} */
const drawn = new WeakMap();

/**
 * A child that is left out keeps its place as empty text, so that its siblings keep theirs.
 * @param {string} tag
 * @param {Props} [props]
 * @param {(Child | Child[])[]} children
 * @returns {Tree}
 */
export function h(tag, props = {}, ...children) {
  const kept = children.flat().map((child) => (child === false ? "" : (child ?? "")));
  return { tag, props, children: kept.map((it) => (typeof it === "number" ? String(it) : it)) };
}

/**
 * @param {Element} parent
 * @param {(Tree | string)[]} children
 */
export function render(parent, children) {
  const nodes = [...parent.childNodes];
  for (const extra of nodes.slice(children.length)) extra.remove();
  for (const [index, child] of children.entries()) {
    const old = nodes[index];
    const node = old && fits(old, child) ? old : create(parent, child);
    update(node, child);
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
  }
}

/** @param {Node} node @param {Tree | string} child */
function fits(node, child) {
  if (typeof child === "string") return node instanceof Text;
  const before = drawn.get(node);
  return before?.tag === child.tag && before.props.key === child.props.key;
}

/** @param {Element} parent @param {Tree | string} child */
function create(parent, child) {
  if (typeof child === "string") return new Text();
  const isSvg = child.tag === "svg" || parent instanceof SVGElement;
  return isSvg ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
}

/** @param {Node} node @param {Tree | string} child */
function update(node, child) {
  if (typeof child === "string") {
    if (node.nodeValue !== child) node.nodeValue = child;
    return;
  }
  const element = /** @type {HTMLElement} */ (node);
  const before = drawn.get(element)?.props ?? {};
  drawn.set(element, child);
  render(element, child.children);
  for (const name of Object.keys({ ...before, ...child.props })) {
    // A list goes back to its value after a choice that was refused. Typing is left alone.
    const isChoice = name === "value" && child.tag === "select";
    if (isChoice || child.props[name] !== before[name]) set(element, name, child.props[name]);
  }
}

/** @param {HTMLElement} element @param {string} name @param {unknown} value */
function set(element, name, value) {
  if (name === "key") return;
  if (name.startsWith("on") || name === "value") Reflect.set(element, name, value ?? null);
  else if (name.startsWith("--")) element.style.setProperty(name, String(value ?? ""));
  else if (value === undefined || value === null) element.removeAttribute(name);
  else if (name.startsWith("aria-")) element.setAttribute(name, String(value));
  else if (typeof value === "boolean") element.toggleAttribute(name, value);
  else element.setAttribute(name, String(value));
}

/**
 * The class attribute for the names whose condition holds.
 * @param {string} always
 * @param {Record<string, unknown>} conditions
 */
export function classes(always, conditions) {
  return [always, ...Object.keys(conditions).filter((name) => conditions[name])].join(" ");
}
