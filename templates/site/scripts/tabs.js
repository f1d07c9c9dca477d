// The menu leads to an entry's first tab, and the theme marks the entry only there.
reqlint.widgets.tabs = (root) => {
  const links = [...document.querySelectorAll(".md-nav--primary a.md-nav__link")];
  if (links.some((link) => link.matches(".md-nav__link--active"))) return;
  const pages = [...root.children].map(({ href }) => href);
  links.find(({ href }) => pages.includes(href))?.classList.add("md-nav__link--active");
};
