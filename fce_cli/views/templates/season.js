for (const heading of document.querySelectorAll(".games th")) {
  const button = Object.assign(document.createElement("button"), { type: "button" });
  button.append(...heading.childNodes);
  heading.append(button);
  button.addEventListener("click", () => {
    const body = heading.closest("table").tBodies[0];
    const numeric = heading.classList.contains("r");
    const sorted = heading.getAttribute("aria-sort");
    const falling = sorted ? sorted === "ascending" : numeric;
    const key = (row) => row.cells[heading.cellIndex].dataset.sort ?? row.cells[heading.cellIndex].textContent;
    const order = (a, b) => (numeric ? Number(a) - Number(b) : a.localeCompare(b)) * (falling ? -1 : 1);
    // Games that lack the figure stay at the foot either way.
    body.append(...[...body.rows].sort((a, b) => !key(a) - !key(b) || order(key(a), key(b))));
    document.querySelector(".games [aria-sort]")?.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", falling ? "descending" : "ascending");
  });
}
