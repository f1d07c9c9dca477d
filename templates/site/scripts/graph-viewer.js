// The controls around a graph: search, the legend that filters, and the panel that leads back to the cards.
{
  const { element, fill, button } = reqlint;
  const CROWDED = 140;
  const MEMBERS = 30;
  const QUOTED = 3;

  class Viewer {
    constructor(root, graph, requirements, isEmbedded) {
      Object.assign(this, { graph, requirements, isEmbedded, boxes: new Map() });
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
      const onpick = (node, edge) => (node ? this.pick(node) : this.describe(edge));
      this.canvas = new reqlint.GraphCanvas(stage, graph, onpick, (camera) => this.note({ camera }));
      stage.querySelector(".vis-network").removeAttribute("tabindex");
      new MutationObserver(() => this.state && this.draw()).observe(document.body, {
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
        const onchange = () => {
          const hidden = [...this.boxes].filter(([, box]) => !box.checked).map(([each]) => each);
          this.show({ ...this.state, hidden, page: 0, camera: null });
          this.note();
        };
        this.boxes.set(key, element("input", { type: "checkbox", checked: true, onchange }));
        return element("label", {}, this.boxes.get(key), sign, name);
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

    /** Show what a state describes. Whatever it names and the graph does not have is passed over. */
    show(state) {
      const { graph } = this;
      this.state = state;
      graph.hidden = new Set(state.hidden);
      for (const [key, box] of this.boxes) box.checked = !graph.hidden.has(key);
      const { view, words, page = 0, size, total } = this.start(state);
      Object.assign(this, { view, wasOnlySelected: false });
      this.selected = graph.byId.get(state.around);
      for (const node of state.opened.map((id) => graph.byId.get(id))) {
        if (!view.has(node)) continue;
        graph.expand(view, node);
        this.selected = node;
      }
      const turn = (next) => this.go({ group: state.group, page: next });
      fill(
        this.status,
        element("span", { role: "status" }, words),
        page > 0 && button("Previous", () => turn(page - 1)),
        (page + 1) * size < total && button("Next", () => turn(page + 1)),
        !this.isEmbedded && button("Overview", () => this.go({})),
        button("−", () => this.canvas.zoom(0.8), { "aria-label": "Zoom out" }),
        button("+", () => this.canvas.zoom(1.25), { "aria-label": "Zoom in" }),
      );
      this.draw();
      this.describe(this.isEmbedded ? null : this.selected);
    }

    /** The view before any node is expanded: around a node, a group's members, or the overview. */
    start({ around, group, page: wanted }) {
      const { graph } = this;
      const node = graph.byId.get(around);
      if (node)
        return { view: graph.around(node), words: `Around ${node.label}. Click a node with a + to expand it.` };
      const within = (total, size) => Math.min(wanted, Math.ceil(total / size) - 1);
      const members = graph.nodes.filter((each) => (each.group || "Other") === group && graph.hasNode(each));
      if (members.length) {
        const page = within(members.length, MEMBERS);
        const view = graph.members(members.slice(page * MEMBERS, (page + 1) * MEMBERS));
        const words = `${group}: ${range(page, MEMBERS, members.length)}, with their neighbours.`;
        return { view, words, page, size: MEMBERS, total: members.length };
      }
      const { view, total, size, noun } = graph.overview(wanted);
      const unknown = around || group ? `This graph has no ${around || group}. ` : "";
      if (!total) return { view, words: `${unknown}All ${reqlint.counted(view.size, "node")}. Click one for its details.` };
      if (within(total, size) < wanted) return this.start({ around, group, page: within(total, size) });
      const words = `${unknown}${range(wanted, size, total)} ${noun}. Click one to open it.`;
      return { view, words, page: wanted, size, total };
    }

    /** Another view, with the same filters. Back returns to this one. */
    go(start) {
      const hidden = this.state?.hidden ?? [];
      this.show({ around: "", group: "", page: 0, hidden, opened: [], camera: null, ...start });
      const address = reqlint.graphAddress.write(this.state);
      if (!this.isEmbedded && address !== location.href) history.pushState(null, "", address);
    }

    /** A change within the view, which is no step for Back. */
    note(change) {
      Object.assign(this.state, change);
      if (!this.isEmbedded) history.replaceState({ scrollY }, "", reqlint.graphAddress.write(this.state));
    }

    focus(node) {
      this.go({ around: node.id });
    }

    pick(node) {
      if (node.members) return this.go({ group: node.id });
      if (this.view.size > CROWDED && node !== this.selected) return this.focus(node);
      const before = this.canvas.position(node).y;
      // A click that added nothing only selected its node, and the address need not keep it after the next.
      const opened = this.state.opened.slice(0, this.wasOnlySelected ? -1 : undefined);
      this.selected = node;
      this.wasOnlySelected = !this.graph.expand(this.view, node).length;
      this.note({ opened: [...opened, node.id], camera: null });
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
      if (this.state.camera) this.canvas.look(this.state.camera);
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

  reqlint.drawGraph = async (root, name, { node, isEmbedded = false } = {}) => {
    const [data, requirements] = await Promise.all([
      reqlint.load(name),
      reqlint.requirements(),
      globalThis.vis?.Network ?? reqlint.script("assets/vis-network.js"),
    ]);
    const graph = new reqlint.Graph(data);
    if (isEmbedded && !graph.byId.has(node)) return null;
    root.viewer = new Viewer(root, graph, requirements, isEmbedded);
    if (isEmbedded) root.viewer.focus(graph.byId.get(node));
    return root.viewer;
  };

  reqlint.widgets.graph = async (root) => {
    const viewer = await reqlint.drawGraph(root, root.dataset.name);
    const successors = await reqlint.successors();
    const follow = () => {
      const state = reqlint.graphAddress.read();
      if (!viewer.graph.byId.has(state.around)) state.around = successors.get(state.around) ?? state.around;
      viewer.show(state);
      if (history.state?.scrollY) scrollTo(0, history.state.scrollY);
    };
    follow();
    addEventListener("popstate", follow);
    reqlint.onScrolled(() => viewer.note());
  };
}
