// A table to sort and filter by any column. Its state is in the address, so a view can be sent as a link.
{
  const { element, fill, button } = reqlint;
  const STEP = 100;
  const MORE = 400;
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
        searched: (row) => reqlint.searchedText(requirements, kind, kinds[kind].words(row[at]), row[at]),
        values: (row) => kinds[kind].values(row[at]).map((value) => value || NONE),
      }));
      this.filters = new reqlint.TableFilters(this.columns, rows, this.state, this.set.bind(this));
      this.described = element("p", { class: "rl-on-paper" });
      this.count = element("span", { role: "status" });
      this.table = element("table", { class: "rl-table rl-stacked" });
      this.more = element("p", { class: "rl-more" });
      fill(
        root,
        this.filters.element,
        this.described,
        element(
          "div",
          { class: "rl-toolbar" },
          this.count,
          button("Clear filters", () => this.filters.clear()),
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
      this.update();
      this.goToRow();
      reqlint.onScrolled(() => this.noteRow());
    }

    showAll() {
      this.showRows(Infinity);
      for (const more of this.table.querySelectorAll(".rl-folded > button")) more.click();
    }

    /** The address names the first row in sight, and the history knows how much of it had gone by. */
    noteRow() {
      const top = reqlint.headerBottom();
      const rows = [...this.table.tBodies[0].rows];
      const at = rows.findIndex((row) => row.getBoundingClientRect().bottom > top + 1);
      if (at > 0) this.state.set("row", at + 1);
      else this.state.delete("row");
      this.writeAddress(at > 0 ? { past: top - rows[at].getBoundingClientRect().top } : null);
    }

    goToRow() {
      const at = Math.min(parseInt(this.state.get("row"), 10), this.found.length) - 1;
      if (!(at > 0)) return;
      this.showRows(STEP + MORE * Math.ceil(Math.max(0, at + STEP / 4 - STEP) / MORE));
      const { top } = this.table.tBodies[0].rows[at].getBoundingClientRect();
      scrollBy(0, top - reqlint.headerBottom() + (history.state?.past ?? 0));
    }

    writeAddress(place) {
      // The browser would look for its place before the rows are there.
      history.scrollRestoration = place ? "manual" : "auto";
      history.replaceState(place, "", this.state.size ? `?${this.state}` : location.pathname);
    }

    isShown(column) {
      return this.state.has("columns")
        ? this.state.get("columns").split(",").includes(column.key)
        : !column.isHidden;
    }

    set(key, ...values) {
      this.state.delete(key);
      this.state.delete("row");
      for (const value of values.filter(Boolean)) this.state.append(key, value);
      this.shown = STEP;
      this.writeAddress(null);
      this.update();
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
      this.found = this.sorted(this.filters.matching());
      this.described.textContent = this.filters.describe();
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
          button(`Show more (${left.toLocaleString("en")} left)`, () => this.showRows(count + MORE)),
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
      return reqlint.dropDown(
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

  /** A large table comes as one text: its JSON, deflated and in Base64. */
  const unpacked = (table) => {
    if (typeof table !== "string") return table;
    const bytes = Uint8Array.from(atob(table), (character) => character.charCodeAt(0));
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
  };

  reqlint.widgets.table = async (root) => {
    const table = await withVariants(await unpacked(JSON.parse(root.querySelector("script").textContent)));
    reqlint.table = new Table(root, table, await reqlint.requirements());
  };
}
