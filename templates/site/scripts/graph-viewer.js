// The controls around a graph: search, the legend that filters, and the panel that leads back to the cards.
{
  const { element, fill, button } = reqlint;
  const CROWDED = 140;
  const MEMBERS = 30;
  const QUOTED = 3;

  class Viewer {
    constructor(root, graph, requirements, isEmbedded) {
      Object.assign(this, { graph, requirements, isEmbedded });
      this.status = element("div", { class: "rl-toolbar" });
      this.thinned = element("div", { class: "rl-quiet" });
      this.panel = element("div", {
        class: "rl-panel",
        hidden: true,
        tabindex: 0,
        role: "region",
        "aria-label": "Selection",
        "aria-live": "polite",
      });
      this.list = element("div", { class: "rl-chips" });
      const stage = element("div", {
        class: "rl-canvas",
        role: "img",
        "aria-label": `${graph.title}. Its nodes are listed below.`,
      });
      root.classList.add("rl-graph");
      fill(
        root,
        !isEmbedded && this.search(),
        this.legend(),
        this.status,
        this.thinned,
        stage,
        this.panel,
        element("details", {}, element("summary", {}, "The nodes in this view, as a list"), this.list),
      );
      this.canvas = new reqlint.GraphCanvas(stage, graph, (node, edge) =>
        node ? this.pick(node) : this.describe(edge),
      );
      stage.querySelector(".vis-network").removeAttribute("tabindex");
      new MutationObserver(() => this.draw()).observe(document.body, {
        attributeFilter: ["data-md-color-scheme"],
      });
    }

    search() {
      const found = element("div", { class: "rl-chips", role: "status" });
      const oninput = ({ target }) => {
        const query = target.value.trim().toLowerCase();
        const has = (text) => text.toLowerCase().includes(query);
        const isExact = (node) => [node.id, node.label].some((name) => name.toLowerCase() === query);
        const says = (node) => node.details.some(has) || has(this.requirements.get(node.id)?.text ?? "");
        const nodes = query
          ? [
              ...new Set(
                [isExact, (node) => has(node.label), says].flatMap((test) => this.graph.nodes.filter(test)),
              ),
            ]
          : [];
        fill(
          found,
          nodes.slice(0, 10).map((node) => button(node.label, () => this.focus(node))),
          nodes.length > 10 && `and ${nodes.length - 10} more`,
          query && !nodes.length && "No node matches.",
        );
      };
      const onsubmit = (event) => {
        event.preventDefault();
        found.querySelector("button")?.click();
      };
      return element(
        "form",
        { class: "rl-controls", onsubmit },
        element(
          "label",
          { class: "rl-wide" },
          "Find a node",
          element("input", { type: "search", name: "node", autocomplete: "off", oninput }),
        ),
        found,
      );
    }

    legend() {
      const { graph } = this;
      const entry = (key, sign, name) => {
        const onchange = ({ target }) => {
          graph.hidden[target.checked ? "delete" : "add"](key);
          this.reopen();
        };
        return element(
          "label",
          {},
          element("input", { type: "checkbox", checked: true, onchange }),
          sign,
          name,
        );
      };
      const used = new Set(graph.nodes.map(({ kind }) => kind));
      const edges = new Map(graph.edges.map((edge) => [edge.kind, edge]));
      return element(
        "div",
        { class: "rl-legend", role: "group", "aria-label": "Legend and filters" },
        [...graph.kinds.values()]
          .filter(({ name }) => used.has(name))
          .map(({ name, shape, colour }) => {
            const glyph = element("i", { class: `rl-shape rl-shape-${shape}` });
            glyph.style.color = colour;
            return entry(`node ${name}`, glyph, name);
          }),
        [...edges.values()].map(({ kind, isSuggestion, isFault }) =>
          entry(
            `edge ${kind}`,
            element("i", {
              class: `rl-stroke${isSuggestion ? " rl-dashed" : ""}${isFault ? " rl-heavy" : ""}`,
            }),
            kind,
          ),
        ),
      );
    }

    /** Show a view, and remember how to make it again when a filter changes. */
    open(reopen, view, words, pager, selected) {
      Object.assign(this, { reopen, view, selected });
      const { page, size, total, turn } = pager ?? {};
      fill(
        this.status,
        element("span", { role: "status" }, words),
        page > 0 && button("Previous", () => turn(page - 1)),
        (page + 1) * size < total && button("Next", () => turn(page + 1)),
        !this.isEmbedded && button("Overview", () => this.overview()),
        button("−", () => this.canvas.zoom(0.8), { "aria-label": "Zoom out" }),
        button("+", () => this.canvas.zoom(1.25), { "aria-label": "Zoom in" }),
      );
      if (!this.isEmbedded)
        history.replaceState(null, "", selected ? `#${encodeURIComponent(selected.id)}` : location.pathname);
      this.draw();
      this.describe(this.isEmbedded ? null : selected);
    }

    overview(page = 0) {
      const { view, total, size, noun } = this.graph.overview(page);
      const words = total
        ? `${range(page, size, total)} ${noun}. Click one to open it.`
        : `All ${reqlint.counted(view.size, "node")}. Click one for its details.`;
      this.open(() => this.overview(), view, words, {
        page,
        size,
        total,
        turn: (next) => this.overview(next),
      });
    }

    openGroup(group, page = 0) {
      const members = group.members.filter((node) => this.graph.hasNode(node));
      const view = this.graph.members(members.slice(page * MEMBERS, (page + 1) * MEMBERS));
      const turn = (next) => this.openGroup(group, next);
      this.open(
        () => turn(0),
        view,
        `${group.label}: ${range(page, MEMBERS, members.length)}, with their neighbours.`,
        { page, size: MEMBERS, total: members.length, turn },
      );
    }

    focus(node) {
      this.open(
        () => this.focus(node),
        this.graph.around(node),
        `Around ${node.label}. Click a node with a + to expand it.`,
        null,
        node,
      );
    }

    pick(node) {
      if (node.members) return this.openGroup(node);
      if (this.view.size > CROWDED && node !== this.selected) return this.focus(node);
      const before = this.canvas.position(node).y;
      this.selected = node;
      this.graph.expand(this.view, node);
      this.draw();
      this.describe(node);
      scrollBy(0, this.canvas.position(node).y - before); // the node stays under the pointer
    }

    draw() {
      const hadFocus = this.list.contains(document.activeElement);
      const { edges, total } = this.graph.edgesIn(this.view, this.selected);
      fill(
        this.thinned,
        edges.length < total &&
          `${edges.length} of ${total} lines are drawn. Click a node for all of its own.`,
      );
      this.canvas.draw(this.view, edges, this.selected);
      fill(
        this.list,
        [...this.view.keys()].map((node) =>
          button(node.label, () => this.pick(node), { "aria-current": node === this.selected && "true" }),
        ),
      );
      if (hadFocus)
        (this.list.querySelector("[aria-current]") ?? this.list.firstChild).focus({ preventScroll: true });
    }

    /** A node or an edge, with the requirements that it comes from. */
    describe(item) {
      this.panel.hidden = !item;
      if (!item) return;
      const name = item.source
        ? `${item.source.label} → ${item.label || item.kind} → ${item.target.label}`
        : item.label;
      fill(
        this.panel,
        element(
          "div",
          { class: "rl-toolbar" },
          element("b", {}, name),
          !item.source && button("Show only its neighbourhood", () => this.focus(item)),
          button("Close", () => this.describe(null)),
        ),
        item.requirements.slice(0, QUOTED).map((id) => reqlint.sentence(this.requirements, id)),
        element(
          "div",
          { class: "rl-chips" },
          item.requirements.slice(QUOTED).map((id) => reqlint.link(this.requirements, id)),
        ),
        item.details.map((line) => element("div", { class: "rl-quiet" }, line)),
      );
    }
  }

  const range = (page, size, total) =>
    total > size ? `${page * size + 1} to ${Math.min(total, (page + 1) * size)} of ${total}` : `All ${total}`;

  reqlint.drawGraph = async (root, name, { node, isEmbedded = false }) => {
    const [data, requirements] = await Promise.all([
      reqlint.load(name),
      reqlint.requirements(),
      globalThis.vis?.Network ?? reqlint.script("assets/vis-network.js"),
    ]);
    const graph = new reqlint.Graph(data);
    if (isEmbedded && !graph.byId.has(node)) return null;
    root.viewer = new Viewer(root, graph, requirements, isEmbedded);
    if (graph.byId.has(node)) root.viewer.focus(graph.byId.get(node));
    else root.viewer.overview();
    return root.viewer;
  };

  reqlint.widgets.graph = async (root) => {
    const viewer = await reqlint.drawGraph(root, root.dataset.name, {
      node: reqlint.hash() || root.dataset.node,
    });
    addEventListener(
      "hashchange",
      () => viewer.graph.byId.has(reqlint.hash()) && viewer.focus(viewer.graph.byId.get(reqlint.hash())),
    );
  };
}
