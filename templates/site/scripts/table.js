// A table to sort and filter by any column. Its state is in the address, so a view can be sent as a link.
{
  const { element, fill, button } = reqlint;
  const STEP = 100;
  const MOST_CHOICES = 600;
  const NONE = "(none)";
  const collator = new Intl.Collator("en", { numeric: true });

  /** A spreadsheet would run a text that starts like a formula. */
  const csvField = (text) =>
    `"${(/^\s*[=+\-@]|^[\t\r]/.test(text) ? `'${text}` : text).replaceAll('"', '""')}"`;

  class Table {
    constructor(root, { name, noun, columns, rows }, requirements) {
      const kinds = reqlint.cellKinds(requirements);
      Object.assign(this, { name, noun, rows, shown: STEP, state: new URLSearchParams(location.search) });
      this.columns = columns.map(([key, title, kind, isFilter, isHidden], at) => ({
        key,
        title,
        kind,
        isFilter,
        isHidden,
        show: (row) => kinds[kind].show(row[at]),
        words: (row) => kinds[kind].words(row[at]),
        values: (row) => kinds[kind].values(row[at]).map((value) => value || NONE),
      }));
      this.allWords = reqlint.once(
        () =>
          new Map(
            rows.map((row) => {
              const titles = columns.map(([, , kind], at) =>
                kind === "statement" ? requirements.get(row[at]).title : "",
              );
              return [
                row,
                [...titles, ...this.columns.map((column) => column.words(row))].join("\n").toLowerCase(),
              ];
            }),
          ),
      );
      this.controls = element("div", { class: "rl-controls" });
      this.count = element("span", { role: "status" });
      this.table = element("table", { class: "rl-table rl-stacked" });
      this.more = element("p", { class: "rl-more" });
      fill(
        root,
        this.controls,
        element(
          "div",
          { class: "rl-toolbar" },
          this.count,
          button("Clear filters", () => this.clear()),
          this.columnChooser(),
          button("Download CSV", () => this.download()),
        ),
        element(
          "div",
          { class: "rl-scroll", tabindex: 0, role: "region", "aria-label": "Table" },
          this.table,
        ),
        this.more,
      );
      this.drawControls();
      this.update();
      addEventListener("beforeprint", () => {
        this.showRows(Infinity);
        for (const more of this.table.querySelectorAll(".rl-folded > button")) more.click();
      });
    }

    isShown(column) {
      return this.state.has("columns")
        ? this.state.get("columns").split(",").includes(column.key)
        : !column.isHidden;
    }

    set(key, value) {
      if (value) this.state.set(key, value);
      else this.state.delete(key);
      this.shown = STEP;
      history.replaceState(null, "", this.state.size ? `?${this.state}` : location.pathname);
      this.update();
    }

    clear() {
      for (const { key } of this.columns) this.state.delete(key);
      this.set("q", "");
      this.drawControls();
    }

    drawControls(added) {
      const hasControl = (column) => column.isFilter || this.state.has(column.key) || column.isAdded;
      const others = this.columns.filter((column) => !hasControl(column));
      const onchange = ({ target }) => {
        others[target.selectedIndex - 1].isAdded = true;
        this.drawControls(others[target.selectedIndex - 1]);
      };
      fill(
        this.controls,
        element("label", { class: "rl-wide" }, "Any text", this.textInput("q")),
        this.columns
          .filter(hasControl)
          .map((column) => element("label", {}, column.title, this.filter(column))),
        others.length > 0 &&
          element(
            "label",
            {},
            "Another filter",
            element(
              "select",
              { onchange },
              element("option", {}, "Choose…"),
              others.map(({ title }) => element("option", {}, title)),
            ),
          ),
      );
      if (added) [...this.controls.querySelectorAll("[name]")].find(({ name }) => name === added.key).focus();
    }

    textInput(key, prefix = "") {
      const value = (this.state.get(key) ?? "").replace(prefix, "");
      const oninput = ({ target }) => this.set(key, target.value && prefix + target.value);
      return element("input", { type: "search", name: key, value, oninput });
    }

    /** A list of the column's values, or for prose and very many values a text that they contain. */
    filter(column) {
      const counts = new Map();
      for (const row of this.rows)
        for (const value of column.values(row)) counts.set(value, (counts.get(value) ?? 0) + 1);
      const isProse = ["statement", "reason", "advice", "proposal", "difference", "axis"].includes(column.kind);
      const chosen = this.state.getAll(column.key);
      if (isProse || counts.size > MOST_CHOICES || chosen[0]?.startsWith("~"))
        return this.textInput(column.key, "~");
      const option = (value, label) =>
        element("option", { value, selected: chosen.length === 1 && chosen[0] === value }, label);
      const values = [...counts.keys()].sort(collator.compare);
      return element(
        "select",
        { name: column.key, onchange: ({ target }) => this.set(column.key, target.value) },
        option("", "All"),
        (chosen.length > 1 || (chosen.length && !counts.has(chosen[0]))) &&
          element("option", { value: chosen[0], selected: true }, chosen.join(" or ")),
        values.map((value) => option(value, `${value} (${counts.get(value)})`)),
      );
    }

    matching() {
      let { rows } = this;
      for (const column of this.columns.filter(({ key }) => this.state.has(key))) {
        const wanted = this.state.getAll(column.key);
        rows = rows.filter((row) =>
          wanted.some(
            (value) =>
              column.values(row).includes(value) ||
              (value.startsWith("~") &&
                column.words(row).toLowerCase().includes(value.slice(1).toLowerCase())),
          ),
        );
      }
      const words = this.state.get("q")?.toLowerCase().split(/\s+/);
      return words
        ? rows.filter((row) => words.every((word) => this.allWords().get(row).includes(word)))
        : rows;
    }

    sorted(rows) {
      const order = this.state.get("sort") ?? "";
      const column = this.columns.find(({ key }) => key === order.replace(/^-/, ""));
      if (!column) return rows;
      const compare = column.kind === "number" ? (one, other) => one - other : collator.compare;
      const sign = order.startsWith("-") ? -1 : 1;
      return rows
        .map((row) => [column.words(row), row])
        .sort(([one], [other]) => sign * compare(one, other))
        .map(([, row]) => row);
    }

    update() {
      this.found = this.sorted(this.matching());
      const total = reqlint.counted(this.rows.length, this.noun);
      this.count.textContent =
        this.found.length < this.rows.length ? `${this.found.length} of ${total}` : total;
      this.showRows(this.shown);
    }

    heading({ key, title, kind }) {
      const order = this.state.get("sort");
      const direction = order === key ? "ascending" : order === `-${key}` ? "descending" : null;
      const onclick = () => {
        this.set("sort", order === key ? `-${key}` : direction ? "" : key);
        [...this.table.querySelectorAll("th button")].find(({ value }) => value === key).focus();
      };
      return element(
        "th",
        { scope: "col", "aria-sort": direction, class: `rl-cell-${kind}` },
        element("button", { type: "button", value: key, onclick }, title),
      );
    }

    showRows(count) {
      this.shown = count;
      const columns = this.columns.filter((column) => this.isShown(column));
      const cell = (column, row) =>
        element("td", { class: `rl-cell-${column.kind}`, "data-title": column.title }, column.show(row));
      fill(
        this.table,
        element(
          "thead",
          {},
          element(
            "tr",
            {},
            columns.map((column) => this.heading(column)),
          ),
        ),
        element(
          "tbody",
          {},
          this.found.slice(0, count).map((row) =>
            element(
              "tr",
              {},
              columns.map((column) => cell(column, row)),
            ),
          ),
        ),
      );
      const left = this.found.length - count;
      fill(
        this.more,
        !this.found.length && "Nothing matches these filters.",
        left > 0 &&
          button(`Show more (${left.toLocaleString("en")} left)`, () => this.showRows(count + 4 * STEP)),
      );
    }

    columnChooser() {
      const boxes = this.columns.map((column) =>
        element("input", {
          type: "checkbox",
          value: column.key,
          checked: this.isShown(column),
          onchange: () =>
            this.set(
              "columns",
              boxes
                .filter((box) => box.checked)
                .map((box) => box.value)
                .join(","),
            ),
        }),
      );
      return element(
        "details",
        { class: "rl-menu" },
        element("summary", { class: "rl-button" }, "Columns"),
        element(
          "div",
          {},
          boxes.map((box, at) => element("label", {}, box, this.columns[at].title)),
        ),
      );
    }

    /** Every column of the rows that match, with the mark by which Excel knows UTF-8. */
    download() {
      const rows = [
        this.columns.map(({ title }) => title),
        ...this.found.map((row) => this.columns.map((column) => column.words(row))),
      ];
      const text = `\ufeff${rows.map((row) => row.map(csvField).join(",")).join("\r\n")}\r\n`;
      const href = URL.createObjectURL(new Blob([text], { type: "text/csv" }));
      element("a", { href, download: `${this.name}.csv` }).click();
    }
  }

  /** A row is for the variants that its requirements share, unless it says otherwise. One variant's CSV names it. */
  const withVariants = async (table) => {
    const { views } = reqlint.data.get("site");
    const kinds = ["id", "sentence", "excerpt"];
    const places = table.columns.flatMap(([, , kind], at) => (kinds.includes(kind) ? [at] : []));
    const isStated = table.columns.some(([key]) => key === "variant");
    if (!(views || reqlint.variant) || !places.length || isStated) return table;
    const narrowed = await reqlint.narrowed();
    const names = reqlint.variant ? [reqlint.variant] : views.slice(1).map(([name]) => name);
    const holds = (row, name) => places.every((at) => narrowed.get([row[at]].flat()[0])?.includes(name) ?? true);
    return {
      ...table,
      columns: [...table.columns, ["variant", "Variants", "names", !reqlint.variant, Boolean(reqlint.variant)]],
      rows: table.rows.map((row) => [...row, names.filter((name) => holds(row, name))]),
    };
  };

  reqlint.widgets.table = async (root) => {
    const table = await withVariants(JSON.parse(root.querySelector("script").textContent));
    return new Table(root, table, await reqlint.requirements());
  };
}
