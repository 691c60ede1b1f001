// A row of tabs, worked by pointer or by the arrow keys.

import { button, el } from "../common/dom.js";

/** `tabs` are {name, title}. `panel` is the element that they control. */
export function tabList(label, tabs, selected, panel, onSelect) {
  const buttons = tabs.map(({ title }, index) => button(title, () => select(index), { role: "tab" }));
  let current;

  function mark(index) {
    current = index;
    buttons.forEach((each, other) => {
      each.ariaSelected = other === index;
      each.tabIndex = other === index ? 0 : -1;
    });
    panel.role = "tabpanel";
    panel.ariaLabel = tabs[index].title;
  }

  function select(index) {
    mark(index);
    buttons[index].focus();
    onSelect(tabs[index].name);
  }

  function onkeydown(event) {
    const target = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: -1 }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    select((target + tabs.length) % tabs.length);
  }

  mark(tabs.findIndex(({ name }) => name === selected));
  return el("div", { class: "tabs", role: "tablist", "aria-label": label, onkeydown }, buttons);
}
