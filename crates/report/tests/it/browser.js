// What the scripts of browser.rs use to work the page and to report on it.
const output = document.body.appendChild(Object.assign(document.createElement("pre"), { id: "log" }));
const log = (step, ...seen) => output.append(`${step}: ${seen.join(" | ")}\n`);
addEventListener("error", (event) => log("error", event.message));

const all = (selector) => [...document.querySelectorAll(selector)];
const visible = (node) => node.checkVisibility();
const tooltip = () => (visible(tip) ? tip.textContent.replaceAll("\n", " / ") : "none");

// The count, and the connectives that are highlighted and that the Tab key stops at.
function state() {
  const lit = (mark) => getComputedStyle(mark).textDecorationLine !== "none";
  const words = (test) => all("article mark").filter(test).map((mark) => mark.textContent);
  return `${byId("count").value}; lit ${words(lit)}; stops ${words((mark) => mark.tabIndex === 0)}`;
}

function choose(selector, value) {
  const [select] = all(selector);
  select.value = value;
  select.dispatchEvent(new Event("change", { bubbles: true }));
}
