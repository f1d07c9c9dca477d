// The filters above a table. The values of one filter mean "or", and several filters mean "and".
{
  const { element, fill, button } = reqlint;
  const ANY_TEXT = "q";
  const CONTAINS = "~";
  const MOST_CHOICES = 600;
  const FEW_CHOICES = 12;
  const PROSE = ["statement", "reason", "advice", "proposal", "difference", "axis"];
  const collator = new Intl.Collator("en", { numeric: true });

  const tally = (column, rows) => {
    const counts = new Map();
    for (const row of rows)
      for (const value of new Set(column.values(row))) counts.set(value, (counts.get(value) ?? 0) + 1);
    return counts;
  };

  /** A row's text as a query needs it, worked out when it is first asked for. */
  const prepared = (textOf) => {
    const texts = new Map();
    return (row) => texts.get(row) ?? texts.set(row, reqlint.plain(textOf(row))).get(row);
  };

  reqlint.TableFilters = class {
    /** `state` is the address's query. `set` takes a key and its values. */
    constructor(columns, rows, state, set) {
      Object.assign(this, { columns, rows, state, set });
      this.texts = new Map(columns.map((column) => [column, prepared(column.kind === "statement" ? column.searched : column.words)]));
      this.allText = prepared((row) => columns.map((column) => column.searched(row)).join(" ¶ "));
      this.offered = new Set(columns.filter(({ key, isFilter }) => isFilter || state.has(key)));
      this.element = element("div", { class: "rl-controls" });
      this.draw();
    }

    /** The rows that pass every filter but that of one column. */
    matching(except) {
      let { rows } = this;
      for (const column of this.columns.filter((each) => each !== except && this.state.has(each.key))) {
        const wanted = this.state.getAll(column.key);
        const parts = wanted.filter((value) => value.startsWith(CONTAINS)).map((value) => reqlint.plain(value.slice(1)));
        rows = rows.filter(
          (row) =>
            column.values(row).some((value) => wanted.includes(value)) ||
            parts.some((part) => this.texts.get(column)(row).includes(part)),
        );
      }
      if (!this.state.get(ANY_TEXT)) return rows;
      const { matches } = reqlint.query(this.state.get(ANY_TEXT));
      return rows.filter((row) => matches(this.allText(row)));
    }

    /** For paper, where the controls are not. */
    describe() {
      const words = (value) => (value.startsWith(CONTAINS) ? `contains “${value.slice(1)}”` : value);
      return [{ key: ANY_TEXT, title: "Any text" }, ...this.columns]
        .filter(({ key }) => this.state.has(key))
        .map(({ key, title }) => `${title}: ${this.state.getAll(key).map(words).join(" or ")}`)
        .join("; ");
    }

    clear() {
      for (const { key } of this.columns) this.state.delete(key);
      this.set(ANY_TEXT);
      this.draw();
    }

    draw() {
      const others = this.columns.filter((column) => !this.offered.has(column));
      const onchange = ({ target }) => {
        const added = others[target.selectedIndex - 1];
        this.offered.add(added);
        this.draw();
        const control = [...this.element.querySelectorAll("[data-key]")].find(
          ({ dataset }) => dataset.key === added.key,
        );
        control.querySelector("summary, input").focus();
      };
      fill(
        this.element,
        element(
          "label",
          { class: "rl-wide" },
          "Any text",
          element("input", {
            type: "search",
            name: ANY_TEXT,
            value: this.state.get(ANY_TEXT),
            oninput: ({ target }) => this.set(ANY_TEXT, target.value),
          }),
        ),
        this.columns.filter((column) => this.offered.has(column)).map((column) => this.control(column)),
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
    }

    /** A list of the column's values, or for prose and very many values a text that they contain. */
    control(column) {
      const chosen = this.state.getAll(column.key);
      if (PROSE.includes(column.kind)) return this.textControl(column, chosen);
      const values = new Set(tally(column, this.rows).keys());
      const isText = chosen.some((value) => value.startsWith(CONTAINS) && !values.has(value));
      return isText || values.size > MOST_CHOICES
        ? this.textControl(column, chosen)
        : this.listControl(column, [...new Set([...values, ...chosen])].sort(collator.compare));
    }

    textControl({ key, title }, chosen) {
      const oninput = ({ target }) => {
        const parts = target.value.split("|").map((part) => part.trim());
        this.set(key, ...parts.filter(Boolean).map((part) => CONTAINS + part));
      };
      const value = chosen.map((each) => (each.startsWith(CONTAINS) ? each.slice(1) : each)).join(" | ");
      const input = element("input", { type: "search", name: key, placeholder: "this | that", value, oninput });
      return element("label", { "data-key": key }, title, input);
    }

    listControl(column, values) {
      const chosen = () => this.state.getAll(column.key);
      const shown = element("span");
      const showChoice = () => {
        shown.textContent = shown.title = chosen().join(" or ") || "All";
        shown.classList.toggle("rl-chosen", chosen().length > 0);
      };
      const choose = (...some) => {
        this.set(column.key, ...some);
        showChoice();
      };
      const list = element("div", { role: "group", "aria-label": column.title });
      // Only one list is open at a time, and its own boxes do not change its counts.
      const drawList = () => {
        const counts = tally(column, this.matching(column));
        const onchange = () => choose(...values.filter((_, at) => boxes[at].checked));
        const boxes = values.map((value) =>
          element("input", { type: "checkbox", value, checked: chosen().includes(value), onchange }),
        );
        const lines = values.map((value, at) =>
          element(
            "label",
            { class: !counts.has(value) && "rl-none" },
            boxes[at],
            element("span", {}, value),
            " ",
            element("small", {}, counts.get(value) ?? 0),
          ),
        );
        const oninput = ({ target }) => {
          const { matches } = reqlint.query(target.value);
          lines.forEach((line, at) => (line.hidden = !matches(reqlint.plain(values[at]))));
        };
        const clear = () => {
          for (const box of boxes) box.checked = false;
          choose();
        };
        fill(
          list,
          values.length > FEW_CHOICES &&
            element("input", { type: "search", placeholder: "Find", "aria-label": "Find a value", oninput }),
          lines,
          button("Clear", clear),
        );
      };
      showChoice();
      const summary = element("summary", { onclick: drawList }, element("span", {}, column.title), " ", shown);
      return reqlint.dropDown({ class: "rl-menu rl-filter", "data-key": column.key }, summary, list);
    }
  };
}
