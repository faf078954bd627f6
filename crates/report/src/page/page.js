"use strict";
const CLASSES = ["Temporal", "Contingency", "Comparison", "Expansion"];
const LOOK_ALIKE = "Look-alike";
const NO_SENSE = "No sense";
const ROWS = 250; // concordance lines added at a time
const CONTEXT = 90; // characters on each side of a concordance line
const BLOCK = 6000; // characters that the browser lays out together

const byId = (id) => document.getElementById(id);
const [filters, tip, concordance] = ["filters", "tip", "concordance"].map(byId);
const articles = [...document.querySelectorAll("article")];
const titles = articles.map((article) => article.firstChild.textContent);
const collator = new Intl.Collator();
const figure = (number) => number.toLocaleString("en");

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

// Groups a long text's paragraphs, so that only the groups on screen are laid out.
function split(text) {
  if (text.textContent.length < 4 * BLOCK && articles.length < 50) return;
  let block, size = BLOCK;
  for (const paragraph of [...text.children]) {
    if (size >= BLOCK) [block, size] = [text.appendChild(element("section")), 0];
    size += paragraph.textContent.length + 50;
    block.append(paragraph);
    block.style.containIntrinsicSize = `auto ${Math.ceil(size / 50)}rem`;
  }
}

const items = articles.flatMap((article, index) => {
  split(article.lastChild);
  return Array.from(article.querySelectorAll("mark"), (mark) => {
    const rejected = mark.className === "rejected";
    return {
      mark,
      rejected,
      document: String(index),
      connective: mark.getAttribute("data-c"),
      sense: rejected ? LOOK_ALIKE : (mark.getAttribute("data-s") ?? NO_SENSE),
      category: mark.getAttribute("data-k"),
      probability: Number(mark.getAttribute("data-p")),
      second: mark.hasAttribute("data-half"),
      shown: true,
    };
  });
});
const itemOf = new WeakMap(items.map((item) => [item.mark, item]));
let shown = items;

// Filters

function tally(keys) {
  const counts = new Map();
  for (const item of items) {
    if (!item.second) for (const key of keys(item)) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return [...counts];
}

function offer(name, counts, label = (key) => key) {
  const select = filters.elements[name];
  select.append(new Option("all", ""));
  for (const [key, count] of counts) select.append(new Option(`${label(key)} (${figure(count)})`, key));
  select.parentNode.hidden = counts.length < 2;
}

const levels = (sense) => sense.split(".").map((_, depth, parts) => parts.slice(0, depth + 1).join("."));
const byName = ([a], [b]) => collator.compare(a, b);
const senses = tally((item) => levels(item.sense)).sort(byName);
offer("sense", senses, (sense) => "\u2003".repeat(levels(sense).length - 1) + sense.split(".").pop());
offer("connective", tally((item) => [item.connective]).sort(byName));
offer("category", tally((item) => (item.category ? [item.category] : [])).sort(byName));
offer("document", tally((item) => [item.document]), (index) => titles[index]);

const rank = ([sense]) => (CLASSES.includes(sense) ? CLASSES.indexOf(sense) : sense === LOOK_ALIKE ? 5 : 4);
for (const [sense, count] of senses.filter(([sense]) => !sense.includes(".")).sort((a, b) => rank(a) - rank(b))) {
  const { mark } = items.find((item) => levels(item.sense)[0] === sense);
  const button = element("button", "", element("span", `key ${mark.className}`, sense), ` ${figure(count)}`);
  button.value = sense;
  button.onclick = () => {
    filters.elements.sense.value = filters.elements.sense.value === sense ? "" : sense;
    filter();
  };
  byId("legend").append(button);
}

function filter() {
  const wanted = Object.fromEntries(new FormData(filters));
  const passes = (item) =>
    (!wanted.sense || item.sense === wanted.sense || item.sense.startsWith(`${wanted.sense}.`)) &&
    ["connective", "category", "document"].every((name) => !wanted[name] || item[name] === wanted[name]);
  for (const item of items) {
    if (passes(item) === item.shown) continue;
    item.shown = !item.shown;
    item.mark.classList.toggle("off", !item.shown);
    if (item.shown) item.mark.tabIndex = 0;
    else item.mark.removeAttribute("tabindex");
  }
  shown = items.filter((item) => item.shown);
  articles.forEach((article, index) => (article.hidden = !["", String(index)].includes(wanted.document)));
  for (const button of byId("legend").children) button.ariaPressed = button.value === wanted.sense;

  const count = (list) => list.filter((item) => !item.second).length;
  const [part, all] = [count(shown), count(items)];
  const noun = items.some((item) => item.rejected) ? "candidate" : "connective";
  byId("count").value = `${part < all ? `${figure(part)} of ` : ""}${figure(all)} ${noun}${all === 1 ? "" : "s"}`;
  tip.hidden = true;
  if (!concordance.hidden) list();
}

// The sense and probability, on hover and on focus

let current = null; // the last connective focused in the text

function describe({ target }) {
  const item = itemOf.get(target);
  if (!item?.shown) return;
  tip.textContent = [
    item.rejected ? "Not a connective here" : item.sense,
    `${item.connective}${item.second ? " (second half)" : ""} · probability ${item.probability.toFixed(2)}`,
    ...(item.category ? [`Category: ${item.category}`] : []),
  ].join("\n");
  tip.hidden = false;
  const box = [...target.getClientRects()].pop();
  const left = Math.min(box.left, document.documentElement.clientWidth - tip.offsetWidth - 8);
  const fitsBelow = box.bottom + tip.offsetHeight + 8 < innerHeight;
  tip.style.left = `${scrollX + Math.max(left, 4)}px`;
  tip.style.top = `${scrollY + (fitsBelow ? box.bottom + 7 : box.top - tip.offsetHeight - 7)}px`;
}

function visit(item) {
  item.mark.scrollIntoView({ block: "center" });
  item.mark.focus();
}

function step(direction) {
  const from = current ? items.indexOf(current) : direction > 0 ? -1 : 0;
  for (let distance = 1; distance <= items.length; distance++) {
    const item = items.at((from + direction * distance) % items.length);
    if (item.shown) return visit(item);
  }
}

const main = document.querySelector("main");
main.addEventListener("mouseover", describe);
main.addEventListener("mouseout", () => {
  tip.hidden = true;
  describe({ target: document.activeElement });
});
main.addEventListener("focusin", (event) => {
  if (!itemOf.has(event.target)) return;
  if (!event.target.parentNode.matches("td")) current = itemOf.get(event.target);
  event.target.setAttribute("aria-describedby", "tip");
  describe(event);
});
main.addEventListener("focusout", () => (tip.hidden = true));
addEventListener("keydown", ({ key }) => key === "Escape" && (tip.hidden = true));

// The concordance

function context(item, side) {
  if (item[side] === undefined) {
    const before = side === "left";
    let [text, node] = ["", item.mark];
    while (text.length < CONTEXT && (node = before ? node.previousSibling : node.nextSibling)) {
      text = before ? node.textContent.slice(-CONTEXT) + text : text + node.textContent.slice(0, CONTEXT);
    }
    item[side] = text.replace(/\s+/g, " ");
  }
  return item[side];
}

const words = (text) => text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
const ORDERS = {
  connective: (item) => item.connective,
  left: (item) => words(context(item, "left")).reverse().slice(0, 3).join(" "),
  right: (item) => words(context(item, "right")).slice(0, 3).join(" "),
  doubt: (item) => Math.abs(item.probability - 0.5).toFixed(4),
};
const rows = concordance.querySelector("tbody");
let lines = [];

function list() {
  const key = ORDERS[byId("order").value];
  lines = key ? shown.map((item) => [key(item), item]).sort(byName).map(([, item]) => item) : shown;
  rows.replaceChildren();
  extend();
}

function extend() {
  for (const item of lines.slice(rows.children.length, rows.children.length + ROWS)) {
    const mark = element("mark", item.mark.className, item.mark.textContent.replace(/\s+/g, " "));
    itemOf.set(mark, item);
    mark.tabIndex = 0;
    mark.role = "link";
    mark.onclick = () => {
      view(false);
      visit(item);
    };
    mark.onkeydown = ({ key }) => key === "Enter" && mark.click();
    const source = element("td", "source", titles[item.document].split(/[/\\]/).pop());
    source.title = titles[item.document];
    rows.append(
      element("tr", "",
        element("td", "left", element("bdi", "", context(item, "left"))),
        element("td", "right", mark, context(item, "right")),
        element("td", "sense", item.sense),
        element("td", "number", item.probability.toFixed(2)),
        source),
    );
  }
  const rest = lines.length - rows.children.length;
  byId("more").hidden = rest === 0;
  byId("more").textContent = `Show more (${figure(rest)} left)`;
}

function view(listing) {
  concordance.hidden = !listing;
  byId("documents").hidden = byId("steps").hidden = listing;
  byId("show-text").ariaPressed = !listing;
  byId("show-concordance").ariaPressed = listing;
  tip.hidden = true;
  if (listing) list();
}

byId("show-text").onclick = () => view(false);
byId("show-concordance").onclick = () => view(true);
byId("previous").onclick = () => step(-1);
byId("next").onclick = () => step(1);
byId("more").onclick = extend;
byId("order").onchange = list;
filters.onchange = filter;
filters.onreset = (event) => {
  event.preventDefault();
  for (const select of filters.querySelectorAll("select")) select.value = "";
  filter();
};
addEventListener("beforeprint", () => {
  while (!concordance.hidden && rows.children.length < lines.length) extend();
});
if (titles.length === 1) document.title = `${titles[0]} · ${document.title}`;
filters.hidden = byId("views").hidden = byId("documents").hidden = false;
filter();
