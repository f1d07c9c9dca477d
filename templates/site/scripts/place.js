// What keeps a reader's place through Back and a reload.

/** Where the page begins to show below the theme's header. */
reqlint.headerBottom = () => document.querySelector(".md-header")?.getBoundingClientRect().bottom ?? 0;

/** Call `note` when scrolling has come to rest, and before a click or a key can lead away. */
reqlint.onScrolled = (note) => {
  let timer;
  const flush = () => {
    if (!timer) return;
    clearTimeout(timer);
    timer = 0;
    note();
  };
  addEventListener("scroll", () => {
    clearTimeout(timer);
    timer = setTimeout(flush, 200);
  });
  for (const name of ["click", "keydown"]) addEventListener(name, flush, true);
};
