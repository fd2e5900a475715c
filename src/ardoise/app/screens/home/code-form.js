/** One field for every kind of code: a room's, a puzzle's, a pupil's card, a teacher's key, and homework. */

import { get, post } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { edition } from "../../core/edition.js";
import { _ } from "../../core/i18n.js";
import { go } from "../../core/router.js";
import { fileKey, form, textField } from "../../ui/fields.js";
import { icon } from "../../ui/icons.js";
import { Submission } from "../../ui/submission.js";
import { findRoom } from "../room/find.js";

const ROOM_CODE_LENGTH = 6;
/** Their first letters. */
const [CARD, KEY] = ["P", "T"];
const HOMEWORK = "ARD01SE";

/** Where a typed code, a pasted link or a file of homework leads. @param {string | File} typed */
async function destination(typed) {
  if (typed instanceof File || typed.replace(/[\s>=]/g, "").includes(HOMEWORK))
    return `/work/${(await post("/api/work/open", new Blob([typed]))).text}`;
  const code = typed.replace(/^.*\/(p|join|room|card|key)\/|\?.*$|[\s-]/g, "").toUpperCase();
  // A puzzle's code goes into an address, where a card or a key must never be seen, even mistyped.
  if (code.length > ROOM_CODE_LENGTH && code.startsWith(CARD)) return (await import("../card.js")).showCard(code);
  if (code.length > ROOM_CODE_LENGTH && code.startsWith(KEY)) return `/key/${code}`;
  if (code.length > ROOM_CODE_LENGTH) return `/p/${(await get(`/api/codes/${encodeURIComponent(code)}`)).code}`;
  return edition.hasServer && (await findRoom(code)) ? `/room/${code}` : `/join/${code}`;
}

export function codeForm() {
  let typed = "";
  const submission = new Submission();
  const submit = (/** @type {string | File} */ given = typed) =>
    submission.run(async () => go(await destination(given)));
  const type = (/** @type {string} */ text) => {
    typed = text;
    submission.fault = "";
  };
  const props = { class: "code", required: true, pattern: ".*\\w.*", autocapitalize: "characters" };
  return () =>
    form(
      "form.card.stack",
      submit,
      h(
        "div.row.bottom",
        null,
        textField(
          edition.hasServer ? _("A room, puzzle or card code?") : _("A puzzle or card code?"),
          typed,
          type,
          props,
        ),
        h("button.key", { type: "submit" }, _("Open")),
        fileKey([icon("folder"), h("span.unseen", null, _("Open a homework file"))], ".txt,text/plain", submit),
      ),
      submission.drawFault(),
    );
}
