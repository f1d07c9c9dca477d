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

  /** A link names a requirement, not its file: one that has moved or was renamed is followed to its card. */
  const followHash = async () => {
    const asked = reqlint.hash();
    const card = [...document.getElementsByClassName("rl-card")].find((each) => each.id === asked);
    card?.querySelector(".rl-reading")?.setAttribute("open", "");
    document.getElementById("rl-hash-notice")?.remove();
    const notice = (words) => element("p", { id: "rl-hash-notice", class: "rl rl-empty", role: "alert" }, words);
    const was = new URLSearchParams(location.search).get("was");
    if (card && was && (await reqlint.successors()).get(was) === asked)
      card.querySelector("header").after(notice(`${was} has been renamed to ${asked}.`));
    if (!asked || !reqlint.base || document.getElementById(asked) || document.querySelector("[data-own-hash]"))
      return;
    const id = (await reqlint.successors()).get(asked) ?? asked;
    const moved = (await reqlint.requirements()).get(id);
    if (moved) {
      const address = new URL(moved.href);
      if (id !== asked) address.searchParams.set("was", asked);
      return location.replace(address);
    }
    const href = `${reqlint.root}requirement.html${location.hash}`;
    const why = (await reqlint.narrowed()).has(id)
      ? [`${id} does not apply to ${reqlint.variant}. `, element("a", { href }, "See it among all variants")]
      : id === asked
        ? `No requirement has the ID ${id}. It may have been renamed or removed: try the search.`
        : `${asked} was renamed to ${id}, and no requirement has that ID any more.`;
    document.querySelector("h1")?.after(notice(why));
  };
  addEventListener("DOMContentLoaded", followHash);
  addEventListener("hashchange", followHash);

  addEventListener("DOMContentLoaded", () => {
    for (const link of document.querySelectorAll(".rl-card > footer a[href^='requirement.html#']")) {
      const select = () => getSelection().selectAllChildren(fill(link, link.href));
      link.after(reqlint.copyButton(link.href, `Copy the link to ${link.closest(".rl-card").id}`, select));
    }
  });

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
