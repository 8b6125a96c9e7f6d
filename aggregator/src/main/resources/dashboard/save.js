// Takes pictures, numbers and results off the page.

import { ApiError, probe } from "./api.js";
import { menu } from "./menu.js";
import { complain } from "./notice.js";
import { h } from "./preact.js";

const HEADING = 34;
const BORDER = 12;

const follow = (href, download) => Object.assign(document.createElement("a"), { href, download }).click();

function save(text, type, name, ending) {
  const address = URL.createObjectURL(new Blob([text], { type }));
  follow(address, `${name.toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join("-").slice(0, 80) ?? "puzzlemill"}.${ending}`);
  setTimeout(() => URL.revokeObjectURL(address), 60000);
}

/** A text that a spreadsheet would run as a formula gets an apostrophe. */
function cell(value) {
  const text = typeof value === "string" ? value.replace(/^(?=[\0- ']*[=+\-@\t\r])(?!-?[\d.]+$)/, "'") : String(value ?? "");
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Each record is a list of names with their values, and need not have all names. */
function saveCsv(records, name) {
  const rows = records.map((record) => new Map(record));
  const columns = [...new Set(rows.flatMap((row) => [...row.keys()]))];
  save([columns, ...rows.map((row) => columns.map((column) => row.get(column)))].map((cells) => `${cells.map(cell).join()}\n`).join(""), "text/csv", name, "csv");
}

/** A file that stands alone: with its heading and its style, in the light colours whatever the page has. */
export function saveSvg(picture, name) {
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const light = rules.find((rule) => rule.selectorText === ":root").style;
  const style = rules.filter((rule) => rule.selectorText?.startsWith(`.${picture.classList[0]} `)).map((rule) => rule.cssText);
  const { width, height } = picture.viewBox.baseVal;
  const copy = picture.cloneNode(true);
  Object.entries({ x: BORDER, y: HEADING, width, height }).forEach(([attribute, value]) => copy.setAttribute(attribute, value));
  const [heading, drawing] = [new Text(name), copy].map((node) => new XMLSerializer().serializeToString(node).replace(/[\0-\x1f\ufffe\uffff]/g, " "));
  const [across, down] = [Math.max(width, 8 * name.length) + 2 * BORDER, height + HEADING + BORDER];
  const file = `<svg xmlns="http://www.w3.org/2000/svg" width="${across}" height="${down}" viewBox="0 0 ${across} ${down}" font-family="sans-serif">
<style>${style.join("\n")}</style>
<rect width="100%" height="100%" fill="#fff"/>
<text x="${BORDER}" y="22" font-size="14" font-weight="bold">${heading}</text>
${drawing}
</svg>
`;
  save(file.replace(/var\((--[\w-]+)\)/g, (use, variable) => light.getPropertyValue(variable) || use), "image/svg+xml", name, "svg");
}

const item = (words, onClick) => h("button", { type: "button", class: "plain", onClick }, words);

/** `records` and any `picture` are asked for when they are wanted. */
export const saveMenu = (name, records, picture) =>
  h("div", { class: "row end tools" }, menu("Save", [picture && item("Picture, as SVG", () => saveSvg(picture(), name)), item("Numbers, as CSV", () => saveCsv(records(), name))], `Save ${name}`));

/** For a link's click. A browser says only that a download has failed, so the page asks first. */
export async function downloadChecked(event) {
  event.preventDefault();
  const { href } = event.currentTarget;
  try {
    await probe(href);
    follow(href, "");
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    complain(`The download failed: ${error.message}`);
  }
}
