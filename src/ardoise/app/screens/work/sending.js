/** Work or a hand-in on its way to another device: a QR code, a link, and failing those a text and a file. */

import { fileName, saveFile } from "../../core/api.js";
import { h, useStyle } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { icon } from "../../ui/icons.js";
import { copy } from "../../ui/share.js";

await useStyle(import.meta.url, "./work.css");

/** @param {Pick<import("../../core/types.js").Sendable, "text" | "link" | "qr">} sent
 * @param {string} name Of its file, and above the link in a message. */
export function drawSendable({ text, link, qr }, name) {
  const content = link ?? text;
  const save = () => saveFile(new Blob([`${content}\n`], { type: "text/plain" }), fileName("ardoise", name, "txt"));
  // Closing the system's list of apps rejects.
  const share = () => navigator.share({ title: name, ...(link ? { url: link } : { text }) }).catch(() => null);
  const select = (/** @type {any} */ { target }) => target.select();
  return h(
    "div.stack.sendable",
    null,
    qr && h("img.work-qr", { src: `data:image/svg+xml,${encodeURIComponent(qr)}`, alt: _("QR code of the link") }),
    h("input", { readonly: true, value: content, onfocus: select, "aria-label": link ? _("Link") : _("Text to send") }),
    h(
      "div.keys.wrapping",
      null,
      h("button.key", { onclick: () => copy(content) }, link ? _("Copy the link") : _("Copy the text")),
      h("button.key", { onclick: save }, icon("download"), _("Save")),
      "share" in navigator && h("button.key", { onclick: share }, icon("share"), _("Send")),
    ),
  );
}
