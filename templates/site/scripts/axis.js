// A limit and the limits below it, as bars on one axis. The places are in percent, and null is an open end.
{
  const { element, badge } = reqlint;
  const within = (place) => Math.min(Math.max(place, 0), 100);

  const stretch = ([start, end], ...classes) =>
    element("i", {
      class: [...classes, start === null && "rl-from-open", end === null && "rl-to-open"]
        .filter(Boolean)
        .join(" "),
      style: `left:${within(start ?? 0)}%;right:${(100 - within(end ?? 100)).toFixed(1)}%`,
    });

  const range = (bar, ...classes) => [
    stretch(bar, "rl-range", bar[0] === bar[1] && "rl-point", ...classes),
    bar.includes(-1) && element("b", { class: "rl-far-low" }, "«"),
    bar.includes(101) && element("b", { class: "rl-far-high" }, "»"),
  ];

  const track = (axis, ...marks) =>
    element("span", { class: "rl-track", "aria-hidden": "true" }, stretch(axis.bar, "rl-zone"), marks);

  const nothingBelow = ({ children }) =>
    children === 0
      ? "It has no child."
      : `No limit to pair in its ${children === 1 ? "child" : `${children} children`}.`;

  const value = (words, aside) =>
    element(
      "span",
      { class: "rl-said" },
      element("span", {}, words),
      aside && [" ", element("span", { class: "rl-quiet" }, aside)],
    );

  const head = (axis) =>
    element(
      "div",
      { class: "rl-step rl-top" },
      element("span", {}, axis.parameter),
      track(axis, range(axis.bar), axis.isFromZero && element("small", {}, "0")),
      value(element("b", {}, axis.words), axis.remark),
    );

  const step = (requirements, axis, fields) => {
    const [quote, depth, state, isSure, words, margin, bar, reasons, command, author] = fields;
    const [id] = quote;
    const line = [
      element(
        "span",
        { style: `padding-left:${depth * 0.7}em` },
        element("span", { class: "rl-id" }, depth > 0 && "↳ ", id || "in all"),
        " ",
        badge(state),
        author && element("span", { class: "rl-author" }, `paired by ${author}`),
      ),
      track(axis, bar && range(bar, tone(state), !isSure && "rl-unsure")),
      value(words, margin),
    ];
    if (!id && !reasons.length) return element("div", { class: "rl-step" }, line);
    return element(
      "details",
      {},
      element("summary", {}, element("span", { class: "rl-step" }, line)),
      element(
        "div",
        { class: "rl-why" },
        id && reqlint.sentence(requirements, ...quote),
        reasons.map((reason) => element("div", { class: "rl-quiet" }, reqlint.proof(reason))),
        command && reqlint.command(command),
      ),
    );
  };

  const tone = (state) => `rl-${reqlint.data.get("site").tones[state] ?? "plain"}`;

  const dot = (state, bar, whisker) => [
    whisker && stretch(whisker, "rl-whisker", tone(state)),
    bar && range(bar, "rl-dot", tone(state)),
  ];

  const svg = (tag, attributes, ...children) => {
    const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, setting] of Object.entries(attributes)) shape.setAttribute(name, setting);
    return reqlint.fill(shape, children);
  };

  /** Time runs to the right and values upwards. A line joins the values of one article. */
  const trend = ([[low, high], points, words]) => {
    const [top, bottom] = [100 - (high ?? 100), 100 - (low ?? 0)];
    const last = new Map();
    const joins = points.map(([x, y, , article]) => {
      const [x1, y1] = last.get(article) ?? [];
      last.set(article, [x, 100 - y]);
      return x1 !== undefined && svg("line", { x1: `${x1}%`, y1: `${y1}%`, x2: `${x}%`, y2: `${100 - y}%` });
    });
    const edge = (y) => svg("line", { class: "rl-edge", x1: 0, x2: "100%", y1: `${y}%`, y2: `${y}%` });
    return element(
      "div",
      { class: "rl-trend" },
      svg(
        "svg",
        { "aria-hidden": "true" },
        svg("rect", { x: 0, width: "100%", y: `${top}%`, height: `${bottom - top}%` }),
        high !== null && edge(top),
        low !== null && edge(bottom),
        joins,
        points.map(([x, y, state]) => svg("circle", { class: tone(state), cx: `${x}%`, cy: `${100 - y}%`, r: 3 })),
      ),
      element("span", { class: "rl-quiet" }, words),
    );
  };

  const measurement = (axis, depth, [state, written, article, margin, source, reason, bar, whisker]) => {
    const line = [
      element("span", { style: `padding-left:${depth * 0.7}em` }, badge(state), " ", article),
      track(axis, dot(state, bar, whisker)),
      value(written, margin),
    ];
    if (!source && !reason) return element("div", { class: "rl-step rl-measure" }, line);
    return element(
      "details",
      {},
      element("summary", {}, element("span", { class: "rl-step rl-measure" }, line)),
      element("div", { class: "rl-why rl-quiet" }, [source, reason].filter(Boolean).join("; ")),
    );
  };

  const measurements = (axis, depth, measured) =>
    measured && [
      measured.lines.map((each) => measurement(axis, depth, each)),
      (measured.leftOut || measured.trend) &&
        element(
          "div",
          { style: `padding-left:${depth * 0.7}em` },
          element("div", { class: "rl-quiet" }, measured.leftOut),
          measured.trend && trend(measured.trend),
        ),
    ];

  /** `lines` shows a list, and folds the end of a long one away. */
  reqlint.axis = (requirements, axis, lines) =>
    axis.steps.length || axis.measured
      ? [
          head(axis),
          measurements(axis, 0, axis.measured?.[0]),
          lines([...axis.steps.entries()], ([at, each]) => [
            step(requirements, axis, each),
            measurements(axis, each[1] + 2, axis.measured?.[at + 1]),
          ]),
        ]
      : element(
          "div",
          { class: "rl-step rl-top" },
          element("span", {}, axis.parameter),
          element("span", { class: "rl-quiet" }, nothingBelow(axis)),
          element("b", {}, axis.words),
        );

  const listed = (...parts) => parts.filter(Boolean).join(", ");
  const measuredWords = ({ lines, leftOut }) => [
    lines.map(([state, written, article, margin, source]) =>
      written || source ? `measured ${written} (${listed(state, margin, article, source)})` : state,
    ),
    leftOut,
  ];

  reqlint.axisWords = (axis) =>
    [
      axis.words,
      ...axis.steps.map(([[id], , state, , words, margin]) => `${id || "in all"} ${words} (${listed(state, margin)})`),
    ]
      .map((words, at) => [words, axis.measured?.[at] && measuredWords(axis.measured[at])])
      .flat(Infinity)
      .filter(Boolean)
      .join("; ");

  /** On a card the words are in the page already, with an empty track for the limit and for each value. */
  reqlint.widgets.gauge = (root) => {
    const [bar, isFromZero, states, bars, whiskers, history] = JSON.parse(root.dataset.drawing);
    const [top, ...rest] = root.querySelectorAll(".rl-track");
    top.replaceWith(track({ bar }, range(bar), isFromZero && element("small", {}, "0")));
    rest.forEach((each, at) => each.replaceWith(track({ bar }, dot(states[at], bars[at], whiskers[at]))));
    if (history) root.append(trend(history));
  };
}
