// This is no module, so that it runs even in a browser that cannot run the others.
{
  /** @param {unknown} cause */
  const show = (cause) => {
    const fault = document.getElementById("fault");
    if (!fault) return;
    fault.hidden = false;
    fault.textContent = `This page has met a fault of its own: ${cause}. Reload it. Every recorded move is in the log.`;
  };
  addEventListener("error", (event) => show(event.message ?? "a part of it did not load"), true);
  addEventListener("unhandledrejection", (event) => show(event.reason));
}
