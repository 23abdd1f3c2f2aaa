// Elements are built from nodes and strings, never from markup, so the user's text stays text.

type Attributes = Record<string, string | number>;
type Child = Node | string;

export const NO_BREAK_SPACE = "\u00a0";

export function byId<Type extends HTMLElement = HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function fill<Type extends Element>(element: Type, attributes: Attributes, children: Child[]): Type {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

export function button(label: string, onClick: () => void): HTMLButtonElement {
  const element = html("button", { type: "button" }, label);
  element.addEventListener("click", onClick);
  return element;
}

/** Not with `disabled`, which would take the keyboard's focus away. */
export function setDisabled(control: HTMLElement, isDisabled: boolean): void {
  control.setAttribute("aria-disabled", String(isDisabled));
}

/** A box that scrolls, and that the keyboard can reach to scroll it. */
export function scroller(label: string, className: string, ...children: Child[]): HTMLElement {
  const attributes = { class: `scroller ${className}`, role: "group", "aria-label": label, tabindex: 0 };
  return html("div", attributes, ...children);
}

export function onClick(id: string, act: () => void): void {
  byId(id).addEventListener("click", act);
}
