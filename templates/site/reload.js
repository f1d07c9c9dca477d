// `reqlint serve` adds this to each page, so that it follows the builds and shows what stops one.
{
  const notice = document.createElement("div");
  notice.id = "rl-problems";
  notice.setAttribute("role", "alert");
  notice.style.cssText = `position: fixed; inset: auto 1em 1em; z-index: 9; max-height: 45vh; padding: .8em 1.2em;
    overflow: auto; border: 2px solid #b3261e; border-radius: 6px; background: #fcebea; color: #1c2430;
    font: 14px/1.5 ui-monospace, monospace; white-space: pre-wrap`;
  let isLeaving = false; // a second reload would abort the first
  const look = async () => {
    const answer = await fetch("/.edition?EDITION").catch(() => null);
    if (!answer?.ok) return;
    const { edition, problems } = await answer.json();
    isLeaving = edition !== "EDITION";
    if (isLeaving) return location.reload();
    if (notice.textContent === problems) return;
    notice.textContent = problems;
    if (problems) document.body.append(notice);
    else notice.remove();
  };
  // The server holds each question until it has news. A hidden page keeps no connection from the others.
  const follow = async () => {
    const asked = Date.now();
    await look();
    if (!isLeaving) setTimeout(follow, document.hidden || Date.now() - asked < 500 ? 1000 : 0);
  };
  addEventListener("DOMContentLoaded", follow);
}
