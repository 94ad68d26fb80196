// Whatever is shown is built from these, so that names and notes stay text.
export const one = (selector) => document.querySelector(selector);

export function make(tag, attributes = {}, ...children) {
  const isSvg = ["svg", "use", "circle", "text", "g"].includes(tag);
  const element = isSvg ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

export const button = (text, onclick, more = {}) => make("button", { type: "button", onclick, ...more }, text);

// The keyboard's focus stays on a button that is drawn again.
export function fill(element, ...children) {
  const key = element.contains(document.activeElement) && document.activeElement.dataset.key;
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
  if (key) element.querySelector(`[data-key="${key}"]`)?.focus();
}

export const swatch = (terrain) =>
  make("svg", { class: "swatch", viewBox: "0 0 40 40", "aria-hidden": "true" }, make("use", { href: `#tile-${terrain.letter}` }));
