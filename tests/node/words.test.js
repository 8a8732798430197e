// Every language is complete, and every word that the page asks for exists.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { languages } from "../../www/text/index.js";
import { loadWords, spoken } from "../../www/text/words.js";

const { default: english } = await languages.en.load();
const forms = (entry) => (typeof entry === "string" ? [entry] : Object.values(entry));
const placeholders = (entry) => new Set(forms(entry).flatMap((form) => form.match(/\{\w+\}/g) ?? []));

function sources(folder, ending) {
  const root = new URL(`../../${folder}/`, import.meta.url);
  return readdirSync(root, { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => readFileSync(new URL(name, root), "utf8"))
    .join("\n");
}

for (const [lang, { load }] of Object.entries(languages)) {
  test(`${lang} has every key, every plural form, and no unknown placeholder`, async () => {
    const categories = new Intl.PluralRules(lang).resolvedOptions().pluralCategories.toSorted();
    const { default: words } = await load();
    assert.deepEqual(Object.keys(words).sort(), Object.keys(english).sort());
    for (const [key, entry] of Object.entries(words)) {
      if (typeof entry === "object") assert.deepEqual(Object.keys(entry).sort(), categories, key);
      for (const name of placeholders(entry)) assert.ok(placeholders(english[key]).has(name), `${key}: ${name}`);
      assert.ok(
        forms(entry).every((form) => form.trim()),
        key,
      );
    }
  });

  test(`${lang}/index.js joins every file beside it, and no key is in two`, async () => {
    const folder = new URL(`../../www/text/${lang}/`, import.meta.url);
    const files = readdirSync(folder).filter((name) => name !== "index.js");
    const parts = await Promise.all(files.map((name) => import(new URL(name, folder))));
    const keys = parts.flatMap((part) => Object.keys(part.default));
    assert.deepEqual(keys.sort(), Object.keys((await load()).default).sort());
  });
}

test("every key that the source spells out exists", () => {
  const keys = [...sources("www", ".js").matchAll(/\bt\(\s*"([\w.-]+)"/g)].map(([, key]) => key);
  assert.ok(keys.length > 100);
  assert.deepEqual(
    keys.filter((key) => !(key in english)),
    [],
  );
});

test("every key is spelled out in the source, or fits a template there", () => {
  const page = readFileSync(new URL("../../snippet.html", import.meta.url), "utf8");
  const source = (sources("www", ".js") + sources("src", ".rs") + page).replace(/^ {2}"\w+\.[\w.-]+": .*/gm, "");
  const spelled = new Set(source.match(/(?<=")[\w.-]+(?=")/g));
  const names = new Set(source.toLowerCase().match(/\w+/g));
  const templates = [...source.matchAll(/`([\w.]+\$\{[^`]*|\$\{\w+\}\.[^`]*)`/g)].map(([, template]) => {
    const fixed = template.split(/\$\{.*?\}/).map((part) => part.replace(/\W/g, "\\$&"));
    return new RegExp(`^${fixed.join("(.+)")}$`);
  });
  const isName = (part) => /^\d+$/.test(part) || names.has(part.toLowerCase());
  const isKnown = (filling) => spelled.has(filling) || filling.split(".").every(isName);
  const fits = (key) => templates.some((template) => template.exec(key)?.slice(1).every(isKnown));
  // The build hands the loader its words, and a lesson's are named by its position.
  const keys = Object.keys(english).filter((key) => !/^(loader|lesson)\./.test(key));
  assert.deepEqual(
    keys.map((key) => key.replace(/\.you$/, "")).filter((key) => !spelled.has(key) && !fits(key)),
    [],
  );
});

test("every reason, effect and ending of the engine has its words", () => {
  const rust = sources("src", ".rs");
  const named = (type) =>
    [...rust.match(new RegExp(`\\n    ${type} \\{(.*?)\\n    \\}`, "s"))[1].matchAll(/= "(.+)"/g)].map(
      ([, name]) => name,
    );
  const faults = [...rust.matchAll(/(?:fault|bad|Error::new)\(\s*(?:[\w:.]+,\s*)?"([a-z]+[A-Z]\w+)"/g)].map(
    ([, reason]) => `fault.${reason}`,
  );
  assert.ok(faults.length > 15);
  const keys = [
    ...faults,
    ...named("Illegal").map((reason) => `refuse.${reason}`),
    ...named("Effect").flatMap((effect) => [`effect.${effect}`, `explain.${effect}`]),
    ...named("Ending").map((ending) => `ending.${ending}`),
  ];
  assert.deepEqual(
    keys.filter((key) => !(key in english)),
    [],
  );
});

test("Polish counts take the right case", async () => {
  const t = await loadWords("pl");
  const said = [0, 1, 2, 5, 12, 22].map((count) => t("why.crates", { count }).replace("zaznaczyć ", ""));
  assert.deepEqual(said, ["0 skrzynek", "skrzynkę", "2 skrzynki", "5 skrzynek", "12 skrzynek", "22 skrzynki"]);
});

test("the first language that we speak is chosen", () => {
  assert.deepEqual([spoken([null, "de", "PL-pl", "en"]), spoken(["constructor"])], ["pl", undefined]);
});
