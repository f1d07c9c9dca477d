// A graph's view as the part of an address after "#": a node's ID alone, or "?" and all that differs from the start.
reqlint.graphAddress = {
  read() {
    const isFull = location.hash.startsWith("#?");
    const given = new URLSearchParams(isFull ? location.hash.slice(1) : { around: reqlint.hash() });
    const camera = given.get("camera")?.split("_").map(Number);
    return {
      around: given.get("around") ?? "",
      group: given.get("group") ?? "",
      page: Math.max(0, (parseInt(given.get("page"), 10) || 1) - 1),
      hidden: given.getAll("hide"),
      opened: given.getAll("open"),
      camera: camera?.length === 3 && camera.every(Number.isFinite) && camera[2] > 0 ? camera : null,
    };
  },

  write({ around, group, page, hidden, opened, camera }) {
    const entries = [
      ["around", around],
      ["group", group],
      ["page", page && page + 1],
      ...hidden.map((key) => ["hide", key]),
      ...opened.map((id) => ["open", id]),
      ["camera", camera?.join("_")],
    ].filter(([, value]) => value);
    const start = location.href.split("#")[0];
    if (!entries.length) return start;
    return `${start}#${around && entries.length === 1 ? encodeURIComponent(around) : `?${new URLSearchParams(entries)}`}`;
  },
};
