// Menus. One closes on Escape, and on a click or the focus outside it.

import { h } from "./preact.js";

const opened = () => [...document.querySelectorAll(".menu[open]")];

for (const type of ["click", "focusin"]) addEventListener(type, ({ target }) => opened().forEach((menu) => menu.contains(target) || (menu.open = false)));

addEventListener("keydown", ({ key }) => key === "Escape" && opened().forEach(close));

function close(menu) {
  menu.open = false;
  menu.querySelector("summary").focus({ preventScroll: true });
}

/** A link or a button among its items closes it too. */
export const menu = (words, items, label) =>
  h("details", { class: "menu" }, h("summary", { class: "button", "aria-label": label }, words), h("div", { onClick: (event) => event.target.closest("a, button") && close(event.currentTarget.parentNode) }, items));
