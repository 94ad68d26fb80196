import { all } from "./dom.js";

// A folded section would print empty.
addEventListener("beforeprint", () => {
  for (const folded of all(document, ".season details")) folded.setAttribute("open", "");
});

for (const heading of /** @type {HTMLTableCellElement[]} */ (all(document, ".games th"))) {
  // A real button would be left out of the header that is printed on each later page.
  const button = Object.assign(document.createElement("span"), { className: "sorts", role: "button", tabIndex: 0 });
  button.addEventListener("keydown", (event) => event.key === "Enter" && button.click());
  button.append(...heading.childNodes);
  heading.append(button);
  button.addEventListener("click", () => {
    const body = /** @type {HTMLTableElement} */ (heading.closest("table")).tBodies[0];
    const numeric = heading.classList.contains("r");
    const sorted = heading.getAttribute("aria-sort");
    const falling = sorted ? sorted === "ascending" : numeric;
    /** @param {HTMLTableRowElement} row */
    const key = ({ cells }) => cells[heading.cellIndex].dataset.sort ?? cells[heading.cellIndex].textContent ?? "";
    /** @type {(a: string, b: string) => number} */
    const order = (a, b) => (numeric ? Number(a) - Number(b) : a.localeCompare(b)) * (falling ? -1 : 1);
    // Games that lack the figure stay at the foot either way.
    body.append(...[...body.rows].sort((a, b) => Number(!key(a)) - Number(!key(b)) || order(key(a), key(b))));
    document.querySelector(".games [aria-sort]")?.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", falling ? "descending" : "ascending");
  });
}
