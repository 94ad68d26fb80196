// What is wrong with the layout of the screen that is shown.
() => {
  const faults = [], sheet = document.querySelector(".sheet"), root = sheet ?? document.body;
  const name = (it) => `${it.tagName} ${it.className} "${it.textContent.trim().slice(0, 30)}"`;
  const scrolls = (it) => /auto|scroll/.test(getComputedStyle(it).overflow);
  // What is scrolled out of a list is not in the way. Only these may scroll.
  const inView = (it) => {
    let { left, right, top, bottom } = it.getBoundingClientRect();
    for (let up = it.parentElement; up; up = up.parentElement) {
      if (!up.matches(".played, .body")) continue;
      const frame = up.getBoundingClientRect();
      [top, bottom] = [Math.max(top, frame.top), Math.min(bottom, frame.bottom)];
      if (up.matches(".played")) [left, right] = [Math.max(left, frame.left), Math.min(right, frame.right)];
    }
    return { left, right, top, bottom, it };
  };
  const things = [...root.querySelectorAll("p:not(.drawn), button:not(.word), h2, h3, th, label, figure, #view .map")]
    .map(inView).filter((box) => box.right > box.left && box.bottom > box.top);
  for (const { left, right, top, bottom, it } of things) {
    if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1) faults.push(`runs off: ${name(it)}`);
    if (it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 2) faults.push(`clipped: ${name(it)}`);
  }
  for (const it of root.querySelectorAll("*")) {
    const isWider = it.scrollWidth > it.clientWidth + 1, isTaller = it.scrollHeight > it.clientHeight + 1;
    if (scrolls(it) && !it.matches(".played, textarea") && (isWider || (isTaller && !it.matches(".body")))) faults.push(`partly hidden: ${name(it)}`);
  }
  things.forEach((a, at) => things.slice(at + 1).forEach((b) => {
    const meet = Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const isPinned = a.it.closest(".pinned") !== b.it.closest(".pinned");
    if (meet && !isPinned && !a.it.contains(b.it)) faults.push(`overlap: ${name(a.it)} and ${name(b.it)}`);
  }));
  const cell = document.querySelector("#view .cell use")?.getBoundingClientRect().width;
  if (!sheet && cell < (document.querySelector(".warning") ? 17 : 24)) faults.push(`cells of ${cell} px`);
  return faults;
};
