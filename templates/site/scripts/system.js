reqlint.systems = reqlint.once(async () =>
  (await reqlint.load("systems")).map(([name, ownKey, isPart, ...lists]) => {
    const [demands = [], mentions = [], wholes = [], parts = [], products = [], others = []] = lists;
    const key = ownKey || name;
    const href = `${reqlint.base}system.html#${encodeURIComponent(key)}`;
    return { name, key, href, isPart, demands, mentions, wholes, parts, products, others };
  }),
);

// The page of the system, part or term that the address names.
reqlint.widgets.system = async (root) => {
  const { element, fill } = reqlint;
  const SHOWN = 50;
  const [systems, requirements] = await Promise.all([reqlint.systems(), reqlint.requirements()]);

  const allIds = [...requirements.keys()];

  /** Each step leads from one requirement's place in the index to the next one's. */
  const sentences = (steps) => {
    let place = 0;
    const ids = steps.map((step) => allIds[(place += step)]);
    const lines = (some) =>
      some.map((id) => element("div", { class: "rl-demand" }, reqlint.sentence(requirements, id)));
    const rest = element(
      "div",
      {},
      ids.length > SHOWN &&
        reqlint.button(`${ids.length - SHOWN} more`, () => fill(rest, lines(ids.slice(SHOWN)))),
    );
    return [lines(ids.slice(0, SHOWN)), rest];
  };
  const kin = (label, pages) =>
    pages.length > 0 && [
      element("dt", {}, label),
      element(
        "dd",
        {},
        pages.map(([name, href], at) => [at > 0 && ", ", element("a", { href }, name)]),
      ),
    ];

  /** The pages of "flight NE" and of "NE" lead to each other. */
  const related = (key) => {
    const narrows = (one, other) => one.endsWith(` ${other}`) && !/ (of|for|to|in|on|with) /.test(one);
    return systems
      .filter(({ key: other }) => narrows(key, other) || narrows(other, key))
      .slice(0, SHOWN)
      .map(({ name, href }) => [name, href]);
  };

  const show = async () => {
    const wanted = reqlint.hash();
    const system =
      systems.find(({ key }) => key === wanted) ??
      systems.find(({ others }) => others.some(([key]) => key === wanted));
    if (!system)
      return fill(
        root,
        element(
          "p",
          { class: "rl-empty" },
          "No system or part has this name. ",
          element("a", { href: "systems.html" }, "Choose one from the list."),
        ),
      );
    const { key, name, demands, mentions, wholes, parts, products, others } = system;
    const groups = [...demands, [demands.length ? "Also named in" : "Named in", mentions]];
    const total = groups.reduce((sum, [, steps]) => sum + steps.length, 0);
    document.title = document.querySelector("h1").textContent = name;
    const graph = element("div");
    const graphSection = element("div", {}, element("h2", {}, "Graph"), graph);
    fill(
      root,
      element(
        "p",
        { class: "rl-lead" },
        `Named in ${reqlint.counted(total, "requirement")}.`,
        others.length > 0 && ` Also written as: ${[...new Set(others.map(([, each]) => each))].join(", ")}.`,
      ),
      element(
        "dl",
        { class: "rl-facts" },
        kin("Part of", wholes),
        kin("Parts", parts),
        kin("Products", products),
        kin("See also", related(key)),
      ),
      groups.map(
        ([title, steps]) =>
          steps.length > 0 && [element("h2", {}, `${title} (${steps.length})`), sentences(steps)],
      ),
      graphSection,
    );
    if (!(await reqlint.drawGraph(graph, "knowledge-graph", { node: key, isEmbedded: true })))
      graphSection.remove();
  };
  addEventListener("hashchange", () => {
    scrollTo(0, 0);
    show();
  });
  await show();
};
