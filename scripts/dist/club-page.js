// The pages for a club, as HTML for the zips: whoever unpacks one can open them with a double click.
import { readFile } from "node:fs/promises";
import { Marked } from "marked";

const PAGES = { club: "en", "club.pl": "pl", league: "en", "league.pl": "pl" };

const STYLE = `body { max-width: 50em; margin: 2em auto; padding: 0 1em; background: #fffbf0; color: #33261a; font: 17px/1.55 system-ui, sans-serif }
h1, h2, h3 { color: #2c4730; line-height: 1.2 }
code { font-size: 0.88em; overflow-wrap: anywhere }
pre { padding: 0.8em; border-radius: 10px; background: #22301f; color: #f4efd8; white-space: pre-wrap }
table { display: block; overflow-x: auto; border-collapse: collapse }
td code { overflow-wrap: normal }
th, td { padding: 0.4em 0.6em; border-bottom: 1px solid #cbbd9d; text-align: left; vertical-align: top }`;

/** The same as GitHub's, so that one link serves in both places. @param {string} heading */
const anchor = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\d -]/gu, "")
    .replaceAll(" ", "-");

const markdown = new Marked({
  renderer: {
    heading({ tokens, depth, text }) {
      return `<h${depth} id="${anchor(text)}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
    },
  },
  walkTokens(token) {
    if (token.type === "link") token.href = token.href.replace(/\.md\b/, ".html");
  },
});

/** @returns {Promise<import("./bundle.js").Files>} */
export async function clubPages() {
  const files = new Map();
  for (const [name, lang] of Object.entries(PAGES)) {
    const text = await readFile(`docs/${name}.md`, "utf8");
    const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${/^# (.*)/.exec(text)?.[1]}</title>`;
    const page = `<!doctype html>\n<html lang="${lang}">${head}<style>${STYLE}</style>\n${await markdown.parse(text)}</html>\n`;
    files.set(`${name}.html`, Buffer.from(page));
  }
  return files;
}
