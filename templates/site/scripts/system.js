// The page of the system or part that the address names.
reqlint.widgets.system = async (root) => {
  const { element, fill } = reqlint;
  const SHOWN = 50;
  const [systems, requirements] = await Promise.all([reqlint.load("systems"), reqlint.requirements()]);

  const sentences = (ids) => {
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

  const show = async () => {
    const system = systems.find(([key]) => key === reqlint.hash());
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
    const [key, name, groups, wholes, parts, products] = system;
    document.title = document.querySelector("h1").textContent = name;
    const graph = element("div");
    fill(
      root,
      element(
        "dl",
        { class: "rl-facts" },
        kin("Part of", wholes),
        kin("Parts", parts),
        kin("Products", products),
      ),
      groups.map(([title, ids]) => [element("h2", {}, `${title} (${ids.length})`), sentences(ids)]),
      element("h2", {}, "Graph"),
      graph,
    );
    await reqlint.drawGraph(graph, "knowledge-graph", { node: key, isEmbedded: true });
  };
  addEventListener("hashchange", () => {
    scrollTo(0, 0);
    show();
  });
  await show();
};
