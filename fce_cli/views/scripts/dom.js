/**
 * @typedef {{ tag: string, attributes: Attributes, children: Part[], drawn?: (element: Element) => void }} Described
 * @typedef {Record<string, string | number | boolean | undefined>} Attributes
 * @typedef {Described | string} Part
 */

const SVG = "http://www.w3.org/2000/svg";

/** @type {(root: ParentNode, selector: string) => HTMLElement[]} */
export const all = (root, selector) => /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

/** @type {(root: ParentNode, selector: string) => HTMLElement} */
export function one(root, selector) {
  const [found] = all(root, selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}

/** @type {(event: Event, selector: string) => HTMLElement | null} */
export const aimedAt = (event, selector) => (event.target instanceof Element ? event.target.closest(selector) : null);

/** @type {(tag: string, attributes?: Attributes, ...children: (Part | false | null)[]) => Described} */
export function h(tag, attributes = {}, ...children) {
  return { tag, attributes, children: /** @type {Part[]} */ (children.filter(Boolean)) };
}

/**
 * Changes only what differs, so that focus, scrolling and a finger on a button all survive.
 * An element with an id is never moved or replaced, whatever comes and goes before it.
 * @type {(parent: Element, parts: Part[]) => void}
 */
export function patch(parent, parts) {
  const ids = parts.map((part) => (typeof part === "string" ? undefined : part.attributes.id));
  parts.forEach((part, at) => {
    const own = [...parent.children].find((child) => ids[at] && child.id === ids[at]);
    while (own && [...parent.childNodes].indexOf(own) > at) parent.childNodes[at].remove();
    const there = parent.childNodes[at];
    const old = there instanceof Element && there.id && ids.indexOf(there.id) > at ? undefined : there;
    const node = typeof part === "string" ? patchText(old, part) : patchElement(old, part, parent);
    if (!old) parent.insertBefore(node, there ?? null);
    else if (node !== old) old.replaceWith(node);
  });
  while (parent.childNodes.length > parts.length) parent.lastChild?.remove();
}

/** @type {(old: ChildNode | undefined, text: string) => Node} */
function patchText(old, text) {
  return old instanceof Text && old.data === text ? old : document.createTextNode(text);
}

/** @type {(old: ChildNode | undefined, part: Described, parent: Element) => Element} */
function patchElement(old, { tag, attributes, children, drawn }, parent) {
  const space = tag === "svg" ? SVG : parent.namespaceURI;
  const isSame = old instanceof Element && old.localName === tag && old.id === (attributes.id ?? "");
  const element = isSame ? old : document.createElementNS(space, tag);
  for (const name of element.getAttributeNames()) {
    if (!(name in attributes) && name !== "style") element.removeAttribute(name);
  }
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? "" : String(value);
    if (value === false || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
  if (!drawn || children.length) patch(element, children);
  drawn?.(element);
  return element;
}
