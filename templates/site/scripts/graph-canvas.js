// Draws a view with vis-network. Physics is off, and the canvas grows with the view so that labels stay legible.
reqlint.GraphCanvas = class {
  constructor(root, graph, onpick, onmove) {
    Object.assign(this, { root, graph, onmove, captions: [], boxes: [], labelled: [] });
    this.network = new vis.Network(
      root,
      {},
      {
        physics: false,
        layout: { improvedLayout: false },
        interaction: { hover: true, zoomView: false, tooltipDelay: 150, dragNodes: true },
      },
    );
    this.network.on(
      "click",
      ({
        nodes,
        edges,
        pointer: {
          canvas: { x, y },
        },
      }) => {
        const caption = this.boxes.findIndex(
          (box) => box.left < x && x < box.right && box.top < y && y < box.bottom,
        );
        onpick(this.nodes[nodes[0] ?? caption], this.edges[edges[0]]);
      },
    );
    this.network.on("afterDrawing", (context) => {
      this.drawCaptions(context);
      this.drawEdgeLabels(context);
    });
    this.network.on("dragEnd", ({ nodes }) => nodes.length || this.reportCamera());
    this.network.on("hoverNode", () => (root.style.cursor = "pointer"));
    this.network.on("blurNode", () => (root.style.cursor = ""));
  }

  draw(view, edges, selected) {
    const style = getComputedStyle(this.root);
    const colours = Object.fromEntries(
      ["ink", "quiet", "paper", "bad", "edge", "link"].map((name) => [
        name,
        style.getPropertyValue(`--rl-${name}`).trim(),
      ]),
    );
    const places = this.graph.places(view, edges);
    this.nodes = [...view.keys()];
    this.edges = edges;
    const numbers = new Map(this.nodes.map((node, number) => [node, number]));
    const columns = Math.max(1, ...[...places.values()].map(({ column }) => column + 1));
    const rows = Math.max(1, ...[...places.values()].map(({ row }) => row + 1));
    const pitch = Math.min(460, Math.max(270, this.root.clientWidth / columns));
    const step = 33;
    this.labelled = this.labelOrder(selected);
    this.colours = colours;
    const room = pitch * (this.labelled.length ? 0.58 : 0.75);
    this.captions = this.nodes.map((node) =>
      this.isSymbol(node) ? this.caption(node, view, pitch * 0.48) : "",
    );
    this.network.setData({
      nodes: this.nodes.map((node, id) => ({
        id,
        x: places.get(node).column * pitch,
        y: places.get(node).row * step,
        ...this.nodeLook(node, this.caption(node, view, room), colours),
      })),
      edges: this.edges.map((edge, id) => ({
        id,
        from: numbers.get(edge.source),
        to: numbers.get(edge.target),
        ...this.edgeLook(edge, colours, places.get(edge.source).column === places.get(edge.target).column),
      })),
    });
    const overhang = this.captions.some(Boolean) ? 40 : 0;
    const fitting = this.root.clientWidth / (columns * pitch + overhang);
    const scale = Math.max(0.7, Math.min(1, fitting));
    const height = Math.min(3000, Math.max(120, (rows * step + 50) * scale));
    this.root.style.height = `${height}px`;
    this.network.setSize("100%", `${height}px`);
    const leftmost = (this.root.clientWidth / scale - pitch) / 2;
    const x =
      fitting < scale
        ? Math.max(leftmost, (places.get(selected)?.column ?? 0) * pitch)
        : ((columns - 1) * pitch + overhang) / 2;
    this.network.moveTo({ scale, position: { x, y: ((rows - 1) * step) / 2 } });
    if (numbers.has(selected)) this.network.selectNodes([numbers.get(selected)]);
  }

  /** The edges that have a label, those of the selected node first, each with the end where fewer edges meet. */
  labelOrder(selected) {
    const degree = new Map(this.nodes.map((node) => [node, 0]));
    for (const end of this.edges.flatMap(({ source, target }) => [source, target]))
      degree.set(end, degree.get(end) + 1);
    return this.edges
      .map((edge, id) => ({
        id,
        label: edge.label,
        isNearTarget: degree.get(edge.target) <= degree.get(edge.source),
        isSelected: edge.source === selected || edge.target === selected,
      }))
      .filter(({ label }) => label)
      .sort((one, other) => other.isSelected - one.isSelected);
  }

  /** Beside its symbol a label takes half the height that it would below. */
  drawCaptions(context) {
    Object.assign(context, { font: "13px system-ui, sans-serif", textAlign: "left", textBaseline: "middle" });
    this.boxes = this.captions.map((caption, id) => {
      const box = { ...this.network.getBoundingBox(id) };
      if (!caption) return box;
      const { x, y } = this.network.getPosition(id);
      const { width } = context.measureText(caption);
      context.fillStyle = this.colours.paper;
      context.fillRect(x + 11, y - 8, width + 6, 16);
      context.fillStyle = this.colours.ink;
      context.fillText(caption, x + 14, y);
      return { ...box, right: x + 17 + width };
    });
  }

  /** vis-network would put every label at its edge's middle, where those of a hub pile up. */
  drawEdgeLabels(context) {
    Object.assign(context, {
      font: "12px system-ui, sans-serif",
      textAlign: "center",
      textBaseline: "middle",
    });
    const taken = [...this.boxes];
    const isFree = (box) =>
      !taken.some(
        (other) =>
          box.left < other.right &&
          other.left < box.right &&
          box.top < other.bottom &&
          other.top < box.bottom,
      );
    for (const { id, label, isNearTarget } of this.labelled) {
      const curve = this.network.body.edges[id]?.edgeType;
      const half = context.measureText(label).width / 2 + 2;
      const box =
        curve &&
        [0.85, 0.78, 0.7, 0.6, 0.5, 0.4]
          .map((part) => curve.getPoint(isNearTarget ? part : 1 - part))
          .map(({ x, y }) => ({ x, y, left: x - half - 6, right: x + half + 6, top: y - 7, bottom: y + 7 }))
          .find(isFree);
      if (!box) continue; // the hover text still has it
      taken.push(box);
      context.fillStyle = this.colours.paper;
      context.fillRect(box.x - half, box.top, 2 * half, 14);
      context.fillStyle = this.colours.quiet;
      context.fillText(label, box.x, box.y);
    }
  }

  zoom(factor) {
    this.network.moveTo({ scale: this.network.getScale() * factor });
    this.reportCamera();
  }

  reportCamera() {
    const { x, y } = this.network.getViewPosition();
    this.onmove([Math.round(x), Math.round(y), Number(this.network.getScale().toPrecision(3))]);
  }

  look([x, y, scale]) {
    this.network.moveTo({ scale, position: { x, y } });
  }

  /** Where a node is in the window. */
  position(node) {
    const number = this.nodes.indexOf(node);
    const { x, y } = this.network.canvasToDOM(this.network.getPosition(number));
    const { left, top } = this.root.getBoundingClientRect();
    return { x: left + x, y: top + y };
  }

  /** Whether its shape is too small to hold its label. */
  isSymbol(node) {
    return !node.members && !["box", "ellipse"].includes(this.graph.kinds.get(node.kind).shape);
  }

  /** A label that fits the room, with the number of members or of neighbours that are not shown. */
  caption(node, view, room) {
    const unseen = [...this.graph.neighbours(node).keys()].filter((other) => !view.has(other)).length;
    const count = node.members ? `  (${node.members.length})` : unseen ? `  +${unseen}` : "";
    const letters = Math.floor(room / 6.6) - count.length;
    return reqlint.shortened(node.label, letters) + count;
  }

  nodeLook(node, label, colours) {
    const { shape, colour } = this.graph.kinds.get(node.kind);
    const isFilled = this.isSymbol(node);
    const fill = { background: isFilled ? colour : this.tint(colour, colours.paper), border: colour };
    return {
      label: isFilled ? undefined : label,
      shape: node.members ? "box" : shape,
      size: 8,
      margin: 6,
      borderWidth: 1.5,
      borderWidthSelected: 3,
      labelHighlightBold: false,
      title: [node.label, ...node.details].join("\n"),
      color: { ...fill, hover: fill, highlight: { ...fill, border: colours.ink } },
      font: { color: colours.ink, size: 13, face: "system-ui, sans-serif" },
    };
  }

  edgeLook(edge, colours, isInOneColumn) {
    const colour = edge.isFault ? colours.bad : colours.edge;
    const strong = edge.isFault ? colours.bad : colours.link;
    return {
      title: [edge.label || edge.kind, ...edge.details].join("\n"),
      dashes: edge.isSuggestion ? [5, 5] : false,
      width: edge.isFault ? 2.5 : Math.min(4, 1 + Math.log10(edge.weight ?? 1)),
      selectionWidth: 0,
      hoverWidth: 0.5,
      arrows: { to: { enabled: !edge.isSymmetric, scaleFactor: 0.5 } },
      color: { color: colour, hover: strong, highlight: strong },
      smooth: isInOneColumn
        ? { type: "curvedCW", roundness: 0.6 }
        : { type: "cubicBezier", forceDirection: "horizontal", roundness: 0.8 },
    };
  }

  /** A little of the colour on the page's own, opaque so that edges pass behind a label. */
  tint(colour, paper) {
    const channel = (hex, at) => parseInt(hex.slice(at, at + 2), 16);
    return `rgb(${[1, 3, 5].map((at) => Math.round(0.16 * channel(colour, at) + 0.84 * channel(paper, at)))})`;
  }
};
