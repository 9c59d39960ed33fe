"use strict";
// Every page is whole without this script. It only ever moves, hides and opens what is there.

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const on = (selector, event, act) => all(selector).forEach((each) => each.addEventListener(event, () => act(each)));

function setTheme(theme) {
  try {
    if (theme) localStorage.setItem("claw-theme", theme);
    theme = localStorage.getItem("claw-theme");
  } catch {} // storage may be off
  if (theme) document.documentElement.dataset.theme = theme;
}

function switchTheme() {
  const chosen = document.documentElement.dataset.theme;
  const dark = chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  setTheme(dark ? "light" : "dark");
}

function sortBy(heading) {
  const body = heading.closest("table").tBodies[0];
  const sign = heading.ariaSort === "descending" ? 1 : -1;
  all("th", heading.parentNode).forEach((each) => (each.ariaSort = null));
  heading.ariaSort = sign > 0 ? "ascending" : "descending";
  const compare = (...rows) => {
    const [a, b] = rows.map((row) => row.cells[heading.cellIndex]);
    return a.dataset.sort ? a.dataset.sort - b.dataset.sort : b.textContent.localeCompare(a.textContent);
  };
  body.append(...[...body.rows].sort((a, b) => sign * compare(a, b)));
}

function filterTasks(input) {
  const words = input.value.toLowerCase().split(/\s+/);
  const rows = all("tr[data-words]");
  rows.forEach((row) => (row.hidden = !words.every((word) => row.dataset.words.includes(word))));
  document.getElementById("matches").value = `${rows.filter((row) => !row.hidden).length} of ${rows.length}`;
}

function goTo(candidates, direction) {
  const current = document.querySelector(".current");
  const side = direction > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  const next = candidates.filter((each) => !current || current.compareDocumentPosition(each) & side).at(direction > 0 ? 0 : -1);
  if (!next) return;
  current?.classList.remove("current");
  next.classList.add("current");
  if (next.matches(".call")) next.open = true;
  next.scrollIntoView();
  all("video").forEach((video) => (video.currentTime = Number(next.closest("[data-at]").dataset.at)));
}

const step = (direction) => goTo(all(".step[data-at]"), direction);
const nextWrite = () => goTo(all(".call:has(.writes)"), 1);

function unfold(button) {
  const open = button.textContent === "Open all";
  all(".transcript details").forEach((each) => (each.open = open));
  button.textContent = open ? "Close all" : "Open all";
}

setTheme();
addEventListener("DOMContentLoaded", () => {
  on("#theme", "click", switchTheme);
  on("#filter", "input", filterTasks);
  on("#unfold", "click", unfold);
  on("#writes", "click", nextWrite);
  on("[data-move]", "click", (button) => step(Number(button.dataset.move)));
  on(".sortable thead th", "click", sortBy);
  all(".sortable thead th").forEach((heading) => (heading.tabIndex = 0));
});
addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
  if (ctrlKey || metaKey || altKey || target.matches("input")) return;
  if (key === "Enter" && target.matches(".sortable thead th")) sortBy(target);
  ({ j: () => step(1), k: () => step(-1), w: nextWrite })[key]?.();
});
