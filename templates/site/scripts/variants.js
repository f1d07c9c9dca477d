// The switch between the whole and each variant, whose pages have the same names in a folder of their own.
{
  const { element } = reqlint;

  /** The card that the address names while it is in sight, or else the first one in sight. */
  const cardInSight = () => {
    const top = reqlint.headerBottom();
    const seen = [...document.getElementsByClassName("rl-card")].filter((card) => {
      const box = card.getBoundingClientRect();
      return box.bottom > top + 40 && box.top < innerHeight;
    });
    return (seen.find(({ id }) => id === reqlint.hash()) ?? (scrollY > 0 ? seen[0] : null))?.id;
  };

  const samePlace = ([, folder, missing]) => {
    const page = location.href.slice(reqlint.base.length).split(/[?#]/)[0] || "index.html";
    const card = cardInSight();
    const hash = card ? `#${encodeURIComponent(card)}` : location.hash;
    if (missing.includes(page)) return reqlint.root + folder + (card ? `requirement.html${hash}` : "index.html");
    const query = new URLSearchParams(location.search);
    query.delete("variant");
    query.delete("row");
    return reqlint.root + folder + page + (query.size ? `?${query}` : "") + hash;
  };

  const menu = (views) => {
    const links = views.map(([name]) =>
      element("a", { "aria-current": name === reqlint.variant && "true" }, name || "All variants"),
    );
    const aim = () => links.forEach((link, at) => (link.href = samePlace(views[at])));
    const label = reqlint.variant ? `Variant: ${reqlint.variant}` : "All variants";
    const summary = element("summary", { onclick: aim }, label);
    const onkeydown = (event) => {
      const stops = [summary, ...links];
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (step && details.open) {
        event.preventDefault();
        stops[stops.indexOf(document.activeElement) + step]?.focus();
      } else if (event.key === "Escape") {
        details.open = false;
        summary.focus();
      }
    };
    const details = element(
      "details",
      { class: "rl rl-switch", onkeydown },
      summary,
      element("nav", { "aria-label": "Variants", onpointerdown: aim, onfocusin: aim }, links),
    );
    addEventListener("click", ({ target }) => details.contains(target) || (details.open = false));
    return details;
  };

  /** A menu that MkDocs made for the whole must not lead out of the variant. */
  const keepWithin = ([, , missing], pages) => {
    for (const link of document.querySelectorAll(".md-nav a[href], .md-header a[href]")) {
      const page = link.href.slice(reqlint.root.length);
      if (link.href.startsWith(reqlint.root) && pages.includes(page) && !missing.includes(page))
        link.href = reqlint.base + page;
    }
  };

  addEventListener("DOMContentLoaded", () => {
    const { views, menu: pages } = reqlint.data.get("site") ?? {};
    if (!views && !reqlint.variant) return;
    if (views && reqlint.variant) keepWithin(views.find(([name]) => name === reqlint.variant), pages);
    const shown = views ? menu(views) : element("span", { class: "rl rl-switch" }, `Variant: ${reqlint.variant}`);
    const title = document.querySelector(".md-header__title");
    if (title) title.after(shown);
    else document.getElementById("rl-content")?.prepend(shown);
  });
}
