// The print view: one document, or the whole report, put together from the fragments that the build wrote.
reqlint.widgets.report = async (root) => {
  const { element } = reqlint;
  const documents = JSON.parse(root.querySelector("script").textContent);
  const chosen = documents.filter(([name]) => name === new URLSearchParams(location.search).get("document"));
  const chooser = element(
    "select",
    {
      onchange: ({ target }) =>
        (location.search = target.value && new URLSearchParams({ document: target.value })),
    },
    element("option", { value: "" }, "The whole report"),
    documents.map(([name, title]) =>
      element("option", { value: name, selected: chosen[0]?.[0] === name }, title),
    ),
  );
  const printButton = reqlint.button("Loading…", () => print(), { disabled: true });
  document
    .getElementById("rl-print-controls")
    .append(element("label", { class: "rl-wide" }, "What to print", chooser), printButton);
  if (chosen.length) {
    document.getElementById("rl-whole").remove();
    document.title = document.querySelector("h1").textContent = chosen[0][1];
    root.classList.add("rl-single");
  }
  const fragments = await Promise.all(
    (chosen.length ? chosen : documents).flatMap(([, , names]) => names).map(reqlint.load),
  );
  root.innerHTML = fragments.join(""); // rendered and escaped by the build
  printButton.textContent = "Print or save as PDF";
  printButton.disabled = false;
};
