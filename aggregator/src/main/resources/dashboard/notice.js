// The one line of news in the header: an upload's progress, or why something has failed.

import { useState } from "./hooks.js";
import { inLabels } from "./labels.js";
import { h } from "./preact.js";

let show;

/** For the frame of the page. */
export function useNotice() {
  const [notice, setNotice] = useState();
  show = setNotice;
  return notice;
}

/** Nothing clears it. */
export const announce = (content) => show(content);

export const tell = (content) => announce([content, h("button", { type: "button", class: "plain", "aria-label": "Dismiss", onClick: () => announce() }, "✕")]);

export const complain = (words) => tell(h("span", { class: "error" }, inLabels(words)));
