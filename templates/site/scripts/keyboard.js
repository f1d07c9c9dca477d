// What Material's frame lacks for a keyboard: a way past the menu, and a way into it on a narrow screen.
{
  const { element } = reqlint;

  const addSkipLink = () => {
    const content = document.querySelector(".md-content__inner");
    if (!content) return;
    content.id ||= "rl-main";
    const onclick = (event) => {
      event.preventDefault(); // the address keeps its card or its view
      const target = content.querySelector(":target") ?? content;
      target.tabIndex = -1;
      target.addEventListener("blur", () => target.removeAttribute("tabindex"), { once: true });
      target.focus({ preventScroll: true });
    };
    document.querySelector(".md-skip")?.remove();
    document.body.prepend(element("a", { class: "rl-skip", href: `#${content.id}`, onclick }, "Skip to content"));
  };

  const addMenuButton = () => {
    const label = document.querySelector(".md-header label[for=__drawer]");
    const drawer = document.getElementById("__drawer");
    const menu = document.querySelector(".md-sidebar--primary");
    if (!label || !drawer || !menu) return;
    // The theme's styles know the button by its `for`.
    const attributes = { type: "button", class: label.className, for: drawer.id, "aria-label": "Menu" };
    const button = element("button", { ...attributes, "aria-expanded": "false" }, [...label.children]);
    label.replaceWith(button);
    document.body.classList.add("rl-drawer");
    button.addEventListener("click", () => drawer.click());
    drawer.addEventListener("change", () => {
      button.setAttribute("aria-expanded", drawer.checked);
      const links = [...menu.querySelectorAll("a.md-nav__link")].filter((link) => link.offsetParent);
      if (drawer.checked) (links.find((link) => link.matches(".md-nav__link--active")) ?? links[0])?.focus();
    });
    addEventListener("keydown", ({ key }) => {
      if (key !== "Escape" || !drawer.checked) return;
      drawer.click();
      button.focus();
    });
    addEventListener("focusin", ({ target }) => {
      if (drawer.checked && target !== button && !menu.contains(target)) drawer.click();
    });
  };

  addEventListener("DOMContentLoaded", () => {
    addSkipLink();
    addMenuButton();
  });
}
