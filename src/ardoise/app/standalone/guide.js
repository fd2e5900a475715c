/** The players' guide, which comes with the site since there may be no network. */

import languages from "built:languages";
import { h } from "../core/dom.js";
import { _, language } from "../core/i18n.js";
import { page } from "../ui/page.js";

export const opensEarly = true;

/** @type {import("../core/router.js").Opener} */
export async function open() {
  const { default: html } = await languages[language].guide();
  return { draw: () => page({ title: _("Guide") }, h("article.guide.stack", { ".innerHTML": html })) };
}
