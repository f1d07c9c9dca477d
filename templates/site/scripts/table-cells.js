// The kinds of cell: how each is shown, its words for sorting and CSV, and its values for a filter.
reqlint.cellKinds = (requirements) => {
  const { element, badge } = reqlint;
  const SHOWN = 8;
  const REACH = 90;
  const textOf = (id) => requirements.get(id)?.text ?? "";
  const lines = (items, show) => {
    const all = (some) => some.map((item) => element("div", { class: "rl-line" }, show(item)));
    if (items.length <= SHOWN + 2) return all(items);
    const rest = element(
      "div",
      { class: "rl-folded" },
      reqlint.button(`${items.length - SHOWN} more`, () => reqlint.fill(rest, all(items.slice(SHOWN)))),
    );
    return [all(items.slice(0, SHOWN)), rest];
  };
  const single = (show, words = String) => ({ show, words, values: (cell) => [words(cell)] });
  const several = (show, words, value = words) => ({
    show: (cell) => lines(cell, show),
    words: (cell) => cell.map(words).join("; "),
    values: (cell) => (cell.length ? cell.map(value) : [""]),
  });
  const changed = { "-": "del", "+": "ins" };
  const sentence = {
    ...single(
      ([id, start, end]) => id && reqlint.sentence(requirements, id, start, end),
      ([id]) => id && `${id}: ${textOf(id)}`,
    ),
    values: ([id]) => [id],
  };
  const reason = single(
    ([why, ...steps]) => [
      why,
      steps.length > 0 &&
        element(
          "details",
          {},
          element("summary", {}, "How it came about"),
          element(
            "ol",
            {},
            steps.map((step) => element("li", {}, reqlint.proof(step))),
          ),
        ),
    ],
    (cell) => cell.join(" "),
  );
  return {
    text: single((text) => text),
    date: single((date) => date),
    number: single((number) => number),
    state: single(badge),
    id: single((id) => id && reqlint.link(requirements, id)),
    statement: single(
      (id) => [
        requirements.get(id).title && element("b", { class: "rl-title" }, requirements.get(id).title),
        textOf(id),
      ],
      textOf,
    ),
    sentence,
    // A text with many limits stands in a row for each.
    excerpt: { ...sentence, show: ([id, start, end]) => reqlint.sentence(requirements, id, start, end, REACH) },
    // A requirement, or the name of something else.
    subject: single(
      (cell) => (Array.isArray(cell) ? sentence.show(cell) : cell),
      (cell) => (Array.isArray(cell) ? sentence.words(cell) : cell),
    ),
    names: { ...several(String, String), show: (names) => names.join(", ") },
    reason,
    axis: single((axis) => reqlint.axis(requirements, axis, lines), reqlint.axisWords),
    proposal: single(
      ([why, ...commands]) => [why, commands.map(reqlint.command)],
      (cell) => cell.join("; "),
    ),
    evidence: several(
      ([quote, verdict, verified, why]) => [
        sentence.show(quote),
        badge(verdict),
        " ",
        badge(verified),
        element("div", { class: "rl-quiet" }, reason.show(why)),
      ],
      ([quote, verdict, verified, why]) =>
        `${sentence.words(quote)} (${[verdict, verified].filter(Boolean).join("; ")}) ${reason.words(why)}`,
      ([, verdict]) => verdict,
    ),
    advice: single(
      ([message, ...rest]) => [
        message,
        rest.map((line) => element("div", { class: "rl-quiet" }, reqlint.coded(line))),
      ],
      (cell) => cell.join("; "),
    ),
    difference: single(
      (parts) => parts.map(([sign, words]) => (changed[sign] ? element(changed[sign], {}, words) : words)),
      (parts) => parts.map(([sign, words]) => (changed[sign] ? `[${sign}${words}${sign}]` : words)).join(""),
    ),
    list: several((text) => text, String),
    pages: several(
      ([name, href]) => element("a", { href }, name),
      ([name]) => name,
    ),
    ids: several((id) => reqlint.link(requirements, id), String),
    // Each entry is an ID or a name, a state, and a remark.
    links: several(
      ([id, state, remark]) => [
        requirements.has(id)
          ? element("span", { class: "rl-pair" }, reqlint.link(requirements, id), " ", badge(state))
          : [id, " ", badge(state)],
        remark && element("div", { class: "rl-quiet" }, remark),
      ],
      ([id, state, remark]) => id + (state ? ` (${state})` : "") + (remark ? `: ${remark}` : ""),
      ([id]) => id,
    ),
  };
};

/** What a search of a cell reads: its words, its states, and the titles of the requirements that it quotes. */
reqlint.searchedText = (requirements, kind, words, cell) => {
  const { tones } = reqlint.data.get("site");
  const isNameOnly = ["text", "list", "names", "pages", "ids", "links"].includes(kind);
  const leaves = (value) => (value && typeof value === "object" ? Object.values(value).flatMap(leaves) : [value]);
  const more = leaves(cell).map((leaf) =>
    Object.hasOwn(tones, leaf) ? leaf : !isNameOnly && requirements.get(leaf)?.title,
  );
  return [words, ...more.filter(Boolean)].join(" ¶ ");
};
