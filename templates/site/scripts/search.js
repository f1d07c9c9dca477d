// One box in the header jumps to an ID and searches requirements, terms and pages.
{
  const { element, fill } = reqlint;
  const SHOWN = 12;
  const compact = (text) =>
    text
      .toLowerCase()
      .replace(/[\s_-]/g, "")
      .replace(/(?<!\d)0+(?=\d)/g, "");

  const entries = reqlint.once(async () => {
    const pages = (await reqlint.load("search")).map(([href, title, text, source]) => ({
      id: "",
      title,
      text,
      source,
      more: "",
      href: reqlint.base + href,
    }));
    return [...pages, ...(await reqlint.requirements()).values()].map((entry) => ({
      entry,
      id: compact(entry.id),
      head: `${entry.id} ${entry.title}`.toLowerCase(),
      all: `${entry.id} ${entry.title} ${entry.text} ${entry.more}`.toLowerCase(),
    }));
  });

  /** The exact ID first, then "sys 12" for SYS-012, then IDs that start so, titles, and any text. */
  const find = (index, query) => {
    const words = query.toLowerCase().split(/\s+/);
    const id = compact(query);
    const ranks = [[], [], [], [], []];
    for (const each of index) {
      if (each.entry.id === query) ranks[0].push(each.entry);
      else if (id && each.id === id) ranks[1].push(each.entry);
      else if (id && each.id.startsWith(id)) ranks[2].push(each.entry);
      else if (words.every((word) => each.all.includes(word))) {
        ranks[words.every((word) => each.head.includes(word)) ? 3 : 4].push(each.entry);
      }
    }
    return ranks.flat();
  };

  const excerpt = (text, query) => {
    const word = query.split(/\s+/)[0];
    const at = text.toLowerCase().indexOf(word.toLowerCase());
    if (at < 0) return text.slice(0, 160);
    const from = at > 70 ? text.indexOf(" ", at - 60) + 1 : 0;
    const end = at + word.length;
    return [
      from > 0 && "… ",
      text.slice(from, at),
      element("mark", {}, text.slice(at, end)),
      text.slice(end, end + 120),
    ];
  };

  const result = ({ id, title, text, source, href }, query) =>
    element(
      "a",
      { href },
      element("span", { class: "rl-quiet" }, source),
      id && element("span", { class: "rl-id" }, id),
      " ",
      element("b", {}, title),
      element("div", {}, excerpt(text, query)),
    );

  const searchBox = () => {
    const results = element("div", { class: "rl-results", hidden: true });
    let shown = SHOWN;
    const update = async () => {
      const index = await entries();
      const query = input.value.trim();
      const found = query ? find(index, query) : [];
      results.hidden = !query;
      fill(
        results,
        element(
          "p",
          { role: "status" },
          found.length ? reqlint.counted(found.length, "result") : "Nothing matches.",
        ),
        found.slice(0, shown).map((entry) => result(entry, query)),
        found.length > shown &&
          reqlint.button("Show more", () => {
            shown *= 5;
            input.focus();
            update();
          }),
      );
    };
    const input = element("input", {
      type: "search",
      id: "rl-search",
      placeholder: "Go to an ID, or search",
      "aria-label": "Go to an ID, or search",
      autocomplete: "off",
      spellcheck: "false",
      onfocus: update,
      oninput: () => {
        shown = SHOWN;
        update();
      },
    });
    const onkeydown = (event) => {
      const stops = [input, ...results.querySelectorAll("a, button")];
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (step) {
        event.preventDefault();
        stops[stops.indexOf(document.activeElement) + step]?.focus();
      } else if (event.key === "Escape") {
        input.value = "";
        input.focus();
        update();
      }
    };
    const onsubmit = async (event) => {
      event.preventDefault();
      await update();
      results.querySelector("a")?.click();
    };
    const form = element(
      "form",
      { class: "rl rl-search", role: "search", onsubmit, onkeydown },
      input,
      results,
    );
    addEventListener("click", ({ target }) => {
      if (target.isConnected && (!form.contains(target) || target.closest("a"))) results.hidden = true;
    });
    addEventListener("keydown", (event) => {
      if (event.key === "/" && !event.target.closest("input, select, textarea")) {
        event.preventDefault();
        input.select();
      }
    });
    return form;
  };

  addEventListener("DOMContentLoaded", () => {
    if (!reqlint.base) return;
    const title = document.querySelector(".md-header__title");
    if (title) title.after(searchBox());
    else document.getElementById("rl-content")?.prepend(searchBox());
  });
}
