"use strict";
// What every part shares. Users' text reaches the page only as text nodes, never as HTML.
var reqlint = {
  // The site's root, so that a team's page in a folder finds the data too.
  root: document.currentScript.src ? new URL("..", document.currentScript.src).href : "",
  /** The name and the folder of the variant that this page belongs to, in a site of several. */
  get view() {
    const { views = [] } = this.data.get("site") ?? {};
    return views.find(([name, folder]) => name && location.href.startsWith(this.root + folder));
  },
  get variant() {
    return this.view?.[0] ?? this.data.get("site")?.variant ?? "";
  },
  // Where this page's fellows and their data are.
  get base() {
    return this.root + (this.view?.[1] ?? "");
  },
  data: new Map(),
  widgets: {},
};

/** An element. An attribute that starts with "on" is a listener; empty children are left out. */
reqlint.element = (tag, attributes = {}, ...children) => {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  return reqlint.fill(element, children);
};

reqlint.fill = (element, ...children) => {
  element.replaceChildren();
  for (const child of children.flat(Infinity)) if (child || child === 0) element.append(child);
  return element;
};

reqlint.button = (label, onclick, attributes = {}) =>
  reqlint.element("button", { type: "button", class: "rl-button", onclick, ...attributes }, label);

/** A list that opens below its summary, and closes on Escape or when the pointer or the focus goes elsewhere. */
reqlint.dropDown = (attributes, summary, list) => {
  const onkeydown = ({ key }) => {
    if (key !== "Escape") return;
    details.open = false;
    summary.focus();
  };
  const ontoggle = () => {
    list.style.translate = "";
    list.style.translate = `${Math.min(0, document.documentElement.clientWidth - 8 - list.getBoundingClientRect().right)}px`;
  };
  const details = reqlint.element("details", { ...attributes, onkeydown, ontoggle }, summary, list);
  for (const name of ["pointerdown", "focusin"])
    addEventListener(name, ({ target }) => details.contains(target) || (details.open = false));
  return details;
};

reqlint.once = (make) => {
  let made;
  return () => (made ??= make());
};

reqlint.counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** A text within so many letters, with a mark if it is cut. A number keeps what follows it, or goes with it. */
reqlint.shortened = (text, most) => {
  const letters = Array.from(text);
  if (letters.length <= most) return text;
  const start = letters.slice(0, most).join("");
  // Where no space is near, as in Chinese, the cut falls inside a word.
  const cut = start.lastIndexOf(" ") >= most / 2 ? start.replace(/\S*$/, "") : letters.slice(0, most - 1).join("");
  const number = cut.endsWith(" ") ? /(?<= )(?:[^\p{L}\s]*[\d±×+–-] )+$/u : /(?<![!-~])[+-]?\d[!-~]*\s?[!-~]*$/;
  return `${cut.replace(number, "") || cut}…`;
};

reqlint.hash = () => {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return location.hash.slice(1);
  }
};

reqlint.receive = (name, value) => reqlint.data.set(name, value);

{
  const loading = new Map();
  reqlint.script = (path, from = reqlint.root) => {
    if (!loading.has(path)) {
      loading.set(
        path,
        new Promise((onload, fail) => {
          const onerror = () => fail(new Error(`${path} is missing from this copy of the site.`));
          document.head.append(reqlint.element("script", { src: from + path, onload, onerror }));
        }),
      );
    }
    return loading.get(path);
  };
}

reqlint.load = async (name) => {
  if (!reqlint.data.has(name)) await reqlint.script(`data/${name}.js`, reqlint.base);
  return reqlint.data.get(name);
};

/** Every requirement by its ID, in source order. */
reqlint.requirements = reqlint.once(async () => {
  const requirements = new Map();
  const { base } = reqlint;
  for (const [page, source, rows] of await reqlint.load("requirements")) {
    for (const [id, title, text, parents, more] of rows) {
      const href = page && `${base}${page}.html#${encodeURIComponent(id)}`;
      requirements.set(id, { id, title, text, parents, more, href, source, children: [] });
    }
  }
  for (const { id, parents } of requirements.values()) {
    for (const parent of parents) requirements.get(parent)?.children.push(id);
  }
  return requirements;
});

/** By ID, the variants of each requirement that does not apply to all. */
reqlint.narrowed = reqlint.once(async () => {
  if (reqlint.data.get("site")?.views) await reqlint.script("data/applies.js");
  return new Map(reqlint.data.get("applies"));
});

/** From each ID that `rename` took away, to the one that its requirement has now. */
reqlint.successors = reqlint.once(async () => {
  if (reqlint.data.get("site")?.hasRenamed) await reqlint.script("data/renamed.js");
  return new Map(reqlint.data.get("renamed"));
});

reqlint.link = (requirements, id) => {
  const known = requirements.get(id);
  return reqlint.element(
    known?.href ? "a" : "span",
    { class: "rl-id", href: known?.href || null, title: known?.text },
    id,
  );
};

/** A requirement's ID and title over its text, with the words from start to end marked, and `reach` letters around. */
reqlint.sentence = (requirements, id, start, end, reach = Infinity) => {
  const { element } = reqlint;
  const { title, text = "" } = requirements.get(id) ?? {};
  const letters = Array.from(text); // offsets count characters, as Python does
  const part = (from, to) => letters.slice(from, to).join("");
  const before = () => (start > reach ? part(start - reach, start).replace(/^\S*/, "…") : part(0, start));
  const after = () => (end + reach < letters.length ? part(end, end + reach).replace(/\S*$/, "…") : part(end));
  const isInText = start < end && end <= letters.length; // a declared limit lies beyond it
  const words = isInText ? [before(), element("mark", { class: "rl-limit" }, part(start, end)), after()] : text;
  return element(
    "div",
    { class: "rl-quote" },
    reqlint.link(requirements, id),
    title && [" ", element("b", {}, title)],
    element("div", {}, words),
  );
};

reqlint.badge = (state) => {
  const { tones } = reqlint.data.get("site");
  const tone = Object.hasOwn(tones, state) ? tones[state] : "plain";
  return state && reqlint.element("span", { class: `rl-badge rl-${tone}` }, state);
};

/** A rule's proof, with a line each for the claim, what speaks for it, what against it, and the outcome. */
reqlint.proof = (text) =>
  text.split(/(?<=\. )(?=For: |Against: |The first )/).map((line) => reqlint.element("div", {}, line));

/** A hint, with what stands between backticks as code. */
reqlint.coded = (text) =>
  text.split(/`([^`]+)`/).map((part, at) => (at % 2 ? reqlint.element("code", {}, part) : part));

/** A button that copies a text. `otherwise` runs where there is no clipboard, as on a plain http address. */
reqlint.copyButton = (text, label, otherwise) => {
  const onclick = async () => {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      return otherwise();
    }
    button.textContent = "Copied";
    setTimeout(() => (button.textContent = "Copy"), 3000);
  };
  const button = reqlint.button("Copy", onclick, { "aria-label": label, "aria-live": "polite" });
  return button;
};

reqlint.command = (command) => {
  const code = reqlint.element("code", {}, command);
  const copy = reqlint.copyButton(command, `Copy ${command}`, () => getSelection().selectAllChildren(code));
  return reqlint.element("div", { class: "rl-command" }, code, copy);
};

/** Run a widget in its element, and say so there if its data cannot be loaded. */
reqlint.start = (element, widget) =>
  Promise.resolve(widget(element)).then(
    () => (element.dataset.ready = "true"),
    (error) => {
      reqlint.fill(element, reqlint.element("p", { class: "rl-empty" }, error.message));
      throw error;
    },
  );

addEventListener("DOMContentLoaded", () => {
  for (const element of document.querySelectorAll("[data-widget]")) {
    reqlint.start(element, reqlint.widgets[element.dataset.widget]);
  }
});
