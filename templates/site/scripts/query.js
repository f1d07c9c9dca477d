// What a reader types, made comparable with what an author wrote. The search and the tables share it.
{
  const EDGES = /^[\s"'`,;:.!?()[\]{}…]+|[\s"'`,;:.!?()[\]{}…]+$/g;

  /** A text without its case, its accents and its typography, and with "100ms" as "100 ms". */
  reqlint.plain = (text) =>
    text
      .replace(/[‘’‚‛ʼ´]/g, "'")
      .replace(/[“”„‟«»]/g, '"')
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[\u0300-\u036f\u00ad\u200b-\u200d\ufeff]/g, "")
      .replace(/[‐-―−]/g, "-")
      .replace(/(\d)(?=[\p{L}%°])/gu, "$1 ")
      .replace(/\s+/g, " ");

  /** Without the quotes and the punctuation that come along when words are copied from a mail. */
  reqlint.bare = (text) => text.replace(/[‘’“”„«»]/g, '"').replace(EDGES, "");

  /**
   * A query's `terms`, and whether it `matches` a text that `plain` has prepared.
   * Each word must occur, and words in double quotes must occur together.
   */
  reqlint.query = (typed) => {
    const pieces = typed.replace(/[“”„‟«»]/g, '"').match(/(?<!\S)"[^"]+"|\S+/g) ?? [];
    const whole = pieces.map(reqlint.plain);
    const words = whole.map((piece) => piece.replace(EDGES, "")).filter(Boolean);
    const terms = words.length ? words : whole; // one who types "?" looks for it
    const patterns = terms.map((term) => {
      const start = /^\d[\d.,]* \S/.test(term) ? "(?<!\\d[.,]?)" : ""; // 100 ms is not in 1100 ms
      return new RegExp(start + term.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
    });
    return { terms, patterns, matches: (text) => patterns.every((pattern) => pattern.test(text)) };
  };
}
