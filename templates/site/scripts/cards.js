// What a card adds on demand: its chain, its graph and the definitions of its terms.
{
  const { element, fill } = reqlint;
  const PER_LEVEL = 25;
  const LEVELS = 12;

  /** The IDs at each distance from a requirement, upwards or downwards. */
  const levels = (requirements, id, direction) => {
    const seen = new Set([id]);
    const found = [];
    for (let level = [id]; level.length && found.length < LEVELS;) {
      level = level
        .flatMap((each) => requirements.get(each)[direction])
        .filter((each) => requirements.has(each) && !seen.has(each) && seen.add(each));
      if (level.length) found.push(level);
    }
    return found;
  };

  const chain = (requirements, id) => {
    const step = (label, ids) => [
      element("dt", {}, label),
      element(
        "dd",
        {},
        ids.slice(0, PER_LEVEL).map((each) => reqlint.sentence(requirements, each)),
        ids.length > PER_LEVEL && `and ${ids.length - PER_LEVEL} more`,
      ),
    ];
    const steps = (direction, word) =>
      levels(requirements, id, direction).map((ids, at) =>
        step(`${reqlint.counted(at + 1, "level")} ${word}`, ids),
      );
    return element(
      "dl",
      { class: "rl-facts" },
      steps("parents", "up").reverse(),
      step("This", [id]),
      steps("children", "down"),
    );
  };

  const showChain = async (target) => {
    const { id } = target.closest(".rl-card");
    const graph = element("div");
    fill(target, chain(await reqlint.requirements(), id), graph);
    await reqlint.drawGraph(graph, "trace-graph", { node: id, isEmbedded: true });
  };

  addEventListener(
    "toggle",
    ({ target }) => {
      if (target.open && target.matches(".rl-chain") && target.children.length === 1) {
        reqlint.start(target.appendChild(element("div")), showChain);
      }
    },
    true,
  );

  /** A link names a requirement, not its file: one that has moved is followed to its new page. */
  const followHash = async () => {
    const id = reqlint.hash();
    const card = [...document.getElementsByClassName("rl-card")].find((each) => each.id === id);
    card?.querySelector(".rl-reading")?.setAttribute("open", "");
    if (!id || !reqlint.base || document.getElementById(id) || document.querySelector("[data-own-hash]"))
      return;
    const moved = (await reqlint.requirements()).get(id);
    if (moved) return location.replace(moved.href);
    const href = `${reqlint.root}requirement.html${location.hash}`;
    const why = (await reqlint.narrowed()).has(id)
      ? [`${id} does not apply to ${reqlint.variant}. `, element("a", { href }, "See it among all variants")]
      : `No requirement has the ID ${id}. It may have been renamed or removed: try the search.`;
    document.querySelector("h1")?.after(element("p", { class: "rl rl-empty", role: "alert" }, why));
  };
  addEventListener("DOMContentLoaded", followHash);
  addEventListener("hashchange", followHash);

  const definition = element("div", { class: "rl rl-definition", id: "rl-definition", role: "tooltip" });
  const define = async ({ target }) => {
    const term = target.closest?.(".rl-term");
    if (!term) return definition.contains(target) || definition.remove();
    const href = term.getAttribute("href");
    const [, name, meaning] = (await reqlint.load("search")).find(([address]) => address === href);
    const { left, bottom } = term.getBoundingClientRect();
    term.setAttribute("aria-describedby", definition.id);
    document.body.append(fill(definition, element("b", {}, name), element("div", {}, meaning)));
    definition.style.top = `${bottom + scrollY + 2}px`;
    definition.style.left = `${Math.max(8, Math.min(left, innerWidth - definition.offsetWidth - 24))}px`;
  };
  addEventListener("mouseover", define);
  addEventListener("focusin", define);
  addEventListener("keydown", ({ key }) => key === "Escape" && definition.remove());
}
