// One box in the header jumps to an ID and searches requirements, terms and pages.
{
  const { element, fill, plain } = reqlint;
  const SHOWN = 12;
  /** The same for "SYS-012" and "sys 12", and not for "SYS-1-2". */
  const compact = (id) => packed(id).replace(/(?<!\d)0+(?=\d)/g, "");
  const packed = (id) =>
    plain(id)
      .replace(/[\s_-]+/g, "-")
      .replace(/(?<!\d)-|-(?!\d)/g, "");
  /** What the IDs of one series share: "sys#". */
  const series = (id) => id.replace(/\d+/g, "#");

  const entries = reqlint.once(async () => {
    const pages = (await reqlint.load("search")).map(([href, title, text, source]) => ({
      id: "",
      title,
      text,
      source,
      more: "",
      href: reqlint.base + href,
    }));
    const parts = (await reqlint.systems())
      .filter(({ isPart }) => isPart)
      .map(({ name, href, others }) => {
        const text = others.map(([, other]) => other).join(", ");
        return { id: "", title: name, text, source: "System or part", more: "", href };
      });
    return [...pages, ...parts, ...(await reqlint.requirements()).values()].map((entry) => ({
      entry,
      id: compact(entry.id),
      digits: packed(entry.id),
      head: plain(`${entry.id} ${entry.title}`),
      all: plain(`${entry.id} ${entry.title} ${entry.text} ${entry.more}`),
    }));
  });

  /**
   * The exact ID first, then "sys 12" for SYS-012, then IDs that start so, titles, the phrase, and its words.
   * `missingId` is what was typed, if that has the form of an ID and is none.
   */
  const find = (index, typed, query) => {
    const bare = reqlint.bare(typed);
    const [id, digits, phrase] = [compact(bare), packed(bare), query.terms.join(" ")];
    const ranks = [[], [], [], [], [], []];
    for (const each of index) {
      if (each.id && [typed, bare].includes(each.entry.id)) ranks[0].push(each.entry);
      else if (id && each.id === id) ranks[1].push(each.entry);
      else if (id && each.digits.startsWith(digits)) ranks[2].push(each.entry);
      else if (query.matches(each.all)) {
        ranks[query.matches(each.head) ? 3 : each.all.includes(phrase) ? 4 : 5].push(each.entry);
      }
    }
    const found = ranks.flat();
    const isMissing =
      !ranks[0].length &&
      !ranks[1].length &&
      /\d/.test(id) &&
      (index.some((each) => series(each.id) === series(id)) ||
        (!found.length && /^\p{L}[\p{L}\d._-]*\d\p{L}?$/u.test(bare)));
    return { found, missingId: isMissing ? bare : "" };
  };

  /** An ID that is missing from a variant's pages may well exist. */
  const absence = async (typed) => {
    const narrowed = reqlint.variant ? [...(await reqlint.narrowed()).keys()] : [];
    const id = narrowed.find((each) => compact(each) === compact(typed));
    return id ? `${id} does not apply to ${reqlint.variant}.` : `There is no such ID: ${typed}.`;
  };

  const excerpt = (text, query) => {
    const found = query.patterns.map((pattern) => pattern.exec(plain(text))).find(Boolean);
    if (!found) return text.slice(0, 160);
    // The plain text has another length, so a place in it is sought in the text by halving.
    const place = (offset) => {
      let [low, high] = [0, text.length];
      while (low < high) {
        const middle = (low + high) >> 1;
        if (plain(text.slice(0, middle + 1)).length > offset) high = middle;
        else low = middle + 1;
      }
      return low;
    };
    const [at, end] = [place(found.index), place(found.index + found[0].length)];
    const from = at > 70 ? Math.min(text.indexOf(" ", at - 60) + 1 || at, at) : 0;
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
    /** Draws the results, and says whether Enter may open the first. */
    const update = async () => {
      const index = await entries();
      const typed = input.value.trim();
      const query = reqlint.query(typed);
      const { found = [], missingId } = typed ? find(index, typed, query) : {};
      const count = reqlint.counted(found.length, missingId ? "other result" : "result");
      const status = missingId
        ? [await absence(missingId), found.length > 0 && ` ${count}:`]
        : [found.length ? count : "Nothing matches."];
      if (typed !== input.value.trim()) return false; // a later call draws the later query
      results.hidden = !typed;
      fill(
        results,
        element("p", { role: "status" }, status),
        found.slice(0, shown).map((entry) => result(entry, query)),
        found.length > shown &&
          reqlint.button("Show more", () => {
            shown *= 5;
            input.focus();
            update();
          }),
      );
      return !missingId;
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
      if (await update()) results.querySelector("a")?.click();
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
