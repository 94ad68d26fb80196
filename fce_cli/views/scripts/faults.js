// This is no module, so that it runs even in a browser that cannot run the others.
{
  // Some browsers put scripts of their own into every page, and those may fail too.
  const ours = new URL("scripts/", location.href).href;
  /** @type {(cause: unknown, place: unknown) => void} */
  const show = (cause, place) => {
    const fault = document.getElementById("fault");
    if (!fault || !String(place).includes(ours)) return;
    fault.hidden = false;
    fault.textContent = `This page has met a fault of its own: ${cause}. Reload it. Every recorded move is in the log. Tap here to close this.`;
    fault.onclick = () => {
      fault.hidden = true;
    };
  };
  addEventListener(
    "error",
    (event) => {
      if (event.target instanceof HTMLScriptElement) show("a part of it did not load", event.target.src);
      else show(event.message, event.filename);
    },
    true,
  );
  addEventListener("unhandledrejection", (event) => show(event.reason, event.reason?.stack));
}
