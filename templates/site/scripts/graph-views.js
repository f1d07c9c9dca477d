// Which part of a graph is shown, and where. A view maps each of its nodes to a column.
reqlint.Graph = class {
  static WHOLE = 100; // a graph of more nodes opens as an overview
  static AROUND = 40;
  static STEP = 20;

  constructor({ title, pointsUp, kinds, nodes, edges }) {
    Object.assign(this, { title, pointsUp, hidden: new Set() });
    this.kinds = new Map(kinds.map(([name, shape, colour]) => [name, { name, shape, colour }]));
    this.nodes = nodes.map(([column, id, label, kind, group, details, requirements], row) => ({
      row,
      column,
      id,
      label,
      kind,
      group,
      details,
      requirements,
      edges: [],
    }));
    this.byId = new Map(this.nodes.map((node) => [node.id, node]));
    this.edges = edges.map(
      ([source, target, kind, label = "", details = [], requirements = [], isSuggestion, isSymmetric, isFault]) =>
        this.connect({
          source: this.nodes[source],
          target: this.nodes[target],
          kind,
          label,
          details,
          requirements,
          isSuggestion,
          isSymmetric,
          isFault,
        }),
    );
  }

  connect(edge) {
    [edge.left, edge.right] = this.pointsUp ? [edge.target, edge.source] : [edge.source, edge.target];
    for (const end of new Set([edge.source, edge.target])) end.edges.push(edge);
    return edge;
  }

  hasNode(node) {
    return !this.hidden.has(`node ${node.kind}`);
  }

  edgesOf(node) {
    return node.edges.filter(
      (edge) =>
        !this.hidden.has(`edge ${edge.kind}`) && this.hasNode(edge.source) && this.hasNode(edge.target),
    );
  }

  /** Each neighbour with its side: -1 for left, 1 for right. */
  neighbours(node) {
    return new Map(
      this.edgesOf(node).map((edge) => (edge.left === node ? [edge.right, 1] : [edge.left, -1])),
    );
  }

  /** Add neighbours that are not shown yet, and return them. */
  expand(view, node, most = reqlint.Graph.STEP, only = 0) {
    const added = [...this.neighbours(node)]
      .filter(([other, side]) => !view.has(other) && side !== -only)
      .sort(([, one], [, other]) => one - other)
      .slice(0, Math.max(most, 0));
    for (const [other, side] of added) view.set(other, this.pointsUp ? other.column : view.get(node) + side);
    return added;
  }

  /** A node with what it hangs on and what hangs on it, as far as stays readable. */
  around(node) {
    const view = new Map([[node, node.column]]);
    let front = this.expand(view, node, reqlint.Graph.AROUND);
    for (let depth = 1; depth < (this.pointsUp ? 4 : 2); depth++) {
      front = front.flatMap(([other, side]) =>
        this.expand(view, other, reqlint.Graph.AROUND - view.size, side),
      );
    }
    return view;
  }

  /** Some of a group's members, each with its nearest neighbours. */
  members(nodes) {
    const view = new Map(nodes.map((node) => [node, node.column]));
    for (const node of nodes) this.expand(view, node, Math.min(4, 70 - view.size));
    return view;
  }

  /** The whole of a small graph; else its groups; else its best connected nodes. */
  overview(page) {
    const nodes = this.nodes.filter((node) => this.hasNode(node));
    const inColumns = (some) => new Map(some.map((node) => [node, node.column]));
    if (nodes.length <= reqlint.Graph.WHOLE) return { view: inColumns(nodes), total: 0 };
    const groups = this.groups(nodes);
    if (groups.length > 1) {
      const size = reqlint.Graph.WHOLE;
      return {
        view: inColumns(groups.slice(page * size, (page + 1) * size)),
        total: groups.length,
        size,
        noun: "groups",
      };
    }
    const size = 8;
    const hubs = nodes.map((node) => [this.edgesOf(node).length, node]).sort(([one], [other]) => other - one);
    const view = new Map(
      hubs.slice(page * size, (page + 1) * size).map(([, node]) => [node, this.pointsUp ? node.column : 0]),
    );
    for (const hub of [...view.keys()]) {
      // Neighbours that few others share, so that lines seldom cross.
      const own = [...this.neighbours(hub)]
        .filter(([other]) => !view.has(other))
        .sort(([one], [other]) => one.edges.length - other.edges.length);
      for (const [other, side] of own.slice(0, 4)) view.set(other, this.pointsUp ? other.column : side);
    }
    return {
      view,
      total: nodes.length,
      size,
      noun: "nodes by their number of links, each with a few neighbours",
    };
  }

  groups(nodes) {
    const groups = new Map();
    for (const node of nodes) {
      if (!groups.has(node.group)) {
        const label = node.group || "Other";
        groups.set(node.group, {
          ...node,
          id: label,
          label,
          details: [],
          requirements: [],
          edges: [],
          members: [],
          links: new Map(),
          faults: 0, // between its own members
        });
      }
      groups.get(node.group).members.push(node);
    }
    for (const group of groups.values()) {
      group.kind = group.members[group.members.length >> 1].kind;
      group.column = group.members.map(({ column }) => column).sort((one, other) => one - other)[
        group.members.length >> 1
      ];
      for (const edge of group.members.flatMap((node) =>
        this.edgesOf(node).filter(({ source }) => source === node),
      )) {
        const target = groups.get(edge.target.group);
        if (target === group) {
          group.faults += edge.isFault ? 1 : 0;
          continue;
        }
        if (!group.links.has(target)) group.links.set(target, []);
        group.links.get(target).push(edge);
      }
    }
    for (const source of groups.values()) {
      // A fault is always drawn. Of the rest, more than the strongest ties would make a hairball.
      [...source.links]
        .sort(([, one], [, other]) => other.length - one.length)
        .forEach(([target, edges], rank) => {
          const faults = edges.filter((edge) => edge.isFault);
          this.connect({
            source,
            target,
            kind: (faults[0] ?? edges[0]).kind,
            label: "",
            details: [
              reqlint.counted(edges.length, "link"),
              ...faults.slice(0, 3).map((edge) => `${edge.source.id} ${edge.kind}: ${edge.target.id}`),
            ],
            requirements: [],
            weight: edges.length,
            isSuggestion: edges.every((edge) => edge.isSuggestion),
            isFault: faults.length > 0,
            isMinor: rank >= 3 && !faults.length,
          });
        });
      if (source.faults) source.label = `✕ ${source.faults} inside: ${source.label}`;
    }
    return [...groups.values()];
  }

  /** The edges to draw, and how many there are. Of a tangle: the selected node's, the faults, and one for each node. */
  edgesIn(view, selected) {
    const within = (node) =>
      this.edgesOf(node).filter(({ source, target }) => view.has(source) && view.has(target));
    const all = [...new Set([...view.keys()].flatMap(within))];
    const major = all.filter(({ isMinor }) => !isMinor);
    if (major.length <= Math.max(40, 2.5 * view.size)) return { edges: major, total: all.length };
    const drawn = new Map([...view.keys()].map((node) => [node, 0]));
    const edges = new Set(
      major.filter(({ source, target, isFault }) => isFault || source === selected || target === selected),
    );
    const crowding = ({ source, target }) => drawn.get(source) + drawn.get(target);
    for (const node of [...view.keys()].reverse()) {
      const edge = !drawn.get(node) && within(node).sort((one, other) => crowding(one) - crowding(other))[0];
      if (!edge) continue;
      edges.add(edge);
      for (const end of [edge.source, edge.target]) drawn.set(end, drawn.get(end) + 1);
    }
    return { edges: [...edges], total: all.length };
  }

  /** The tallest column keeps its order, with loose nodes last, and each other node stands level with its first neighbours. */
  places(view, edges) {
    if (!edges.length)
      return new Map([...view.keys()].map((node, at) => [node, { column: at % 3, row: Math.floor(at / 3) }]));
    const beside = new Map([...view.keys()].map((node) => [node, []]));
    for (const { source, target } of edges) {
      beside.get(source).push(target);
      beside.get(target).push(source);
    }
    const numbers = [...new Set(view.values())].sort((one, other) => one - other);
    const columns = numbers.map((number) =>
      [...view.keys()]
        .filter((node) => view.get(node) === number)
        .sort((one, other) => !beside.get(one).length - !beside.get(other).length || one.row - other.row),
    );
    const tallest = columns.reduce(
      (best, column, at) => (column.length > columns[best].length ? at : best),
      0,
    );
    const height = columns[tallest]?.length;
    const places = new Map();
    const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
    for (const at of [...columns.keys()].sort(
      (one, other) => Math.abs(one - tallest) - Math.abs(other - tallest),
    )) {
      let last = 0;
      const wishes = columns[at]
        .map((node) => {
          const rows = beside
            .get(node)
            .filter((other) => places.has(other))
            .map((other) => places.get(other).row);
          return { node, row: (last = rows.length ? Math.min(mean(rows), Math.min(...rows) + 6) : last) };
        })
        .sort((one, other) => one.row - other.row);
      let above = -1;
      wishes.forEach(({ node, row }, number) => {
        above = Math.min(Math.max(row, above + 1), height - (wishes.length - number));
        places.set(node, { column: at, row: above });
      });
    }
    return places;
  }
};
