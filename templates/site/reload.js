// `reqlint serve` adds this to the site's data, so that an open page follows each build.
setInterval(async () => {
  const answer = await fetch("/.edition").catch(() => null);
  if (answer?.ok && (await answer.text()) !== "EDITION") location.reload();
}, 1000);
