// What the browser's own Print needs so that nothing is left out: a document's other pages, and narrower tables.
{
  const { element } = reqlint;
  const PAPER_WIDTH = 730; // what A4 leaves inside the margins and a card, in the content's pixels
  const SMALLEST = 0.6; // below this a table is no longer legible
  const MOST_LOADED_AHEAD = 20;

  /** A table that is too wide is made smaller. If that will not do, each row is printed as a list. */
  const fit = (table) => {
    table.classList.add("rl-measured");
    const scale = PAPER_WIDTH / table.offsetWidth;
    table.classList.remove("rl-measured");
    table.classList.toggle("rl-listed", scale < SMALLEST);
    table.style.setProperty("--rl-fit", scale < SMALLEST ? 1 : Math.min(1, scale));
    if (scale >= SMALLEST) return;
    const titles = [...table.querySelectorAll("thead th")].map((cell) => cell.textContent);
    for (const cell of table.querySelectorAll("tbody :is(td, th)")) cell.dataset.title = titles[cell.cellIndex] ?? "";
  };

  /** Printing cannot wait for a file, so the print view's fragments are loaded before anyone asks. */
  const prepareWholeDocument = (sheet) => {
    const { first, sheets } = sheet.dataset;
    const names = Array.from({ length: sheets }, (_, at) => `print-${first}${at ? `_${at + 1}` : ""}`);
    const load = () => Promise.allSettled(names.map(reqlint.load));
    const isLoaded = () => names.every((name) => reqlint.data.has(name));
    if (names.length <= MOST_LOADED_AHEAD) load();
    addEventListener("keydown", (event) => {
      if (event.key !== "p" || !(event.ctrlKey || event.metaKey) || isLoaded()) return;
      event.preventDefault();
      load().then(() => print());
    });
    const whole = element("div", { class: "rl-whole-document rl-single" });
    addEventListener("beforeprint", () => {
      if (!isLoaded()) return;
      whole.innerHTML = names.map((name) => reqlint.data.get(name)).join(""); // rendered and escaped by the build
      sheet.before(whole);
    });
    addEventListener("afterprint", () => whole.remove());
  };

  addEventListener("load", () => {
    const sheet = document.querySelector(".rl-document[data-sheets]");
    if (sheet) prepareWholeDocument(sheet);
    addEventListener("beforeprint", () => {
      reqlint.table?.showAll();
      document.querySelectorAll(".rl-notes table, .rl-scroll table").forEach(fit);
    });
  });
}
