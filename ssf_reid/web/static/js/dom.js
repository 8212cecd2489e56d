// Build elements. Children that are not elements become text, so nothing is ever read as markup.

function dressed(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style") Object.assign(element.style, value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  return fill(element, children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

// h("button.primary", { onclick }, "Save")
export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = dressed(document.createElement(tag || "div"), attributes, children);
  if (classes.length) element.classList.add(...classes);
  return element;
}

export function svg(tag, attributes, ...children) {
  return dressed(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

// Where a pointer is in an element, from 0 to 1 each way.
export function pointIn(element, event) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [(event.clientX - left) / width, (event.clientY - top) / height]
    .map((share) => Math.min(1, Math.max(0, share)));
}

export const percent = (share) => `${100 * share}%`;
