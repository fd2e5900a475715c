/** One field for every kind of code: a room's, a puzzle's, a pupil's card and a teacher's key. */

import { get, Refused } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { edition } from "../../core/edition.js";
import { _ } from "../../core/i18n.js";
import { go } from "../../core/router.js";
import { form, textField } from "../../ui/fields.js";

const ROOM_CODE_LENGTH = 6;
/** Their first letters. */
const [CARD, KEY] = ["P", "T"];

/** The room's snapshot, or null if this device has yet to join it. @param {string} code @param {number | null} [seat]
 * @returns {Promise<import("../../core/connection.js").Room | null>} */
export async function findRoom(code, seat) {
  try {
    return await get(`/api/rooms/${encodeURIComponent(code)}`, { seat });
  } catch (error) {
    if (error instanceof Refused && ["not-in-room", "removed"].includes(error.code)) return null;
    throw error;
  }
}

/** Where a typed code, or a pasted link, leads. @param {string} typed */
async function destination(typed) {
  const code = typed.replace(/^.*\/(p|join|room|card|key)\/|\?.*$|[\s-]/g, "").toUpperCase();
  // A puzzle's code goes into an address, where a card or a key must never be seen, even mistyped.
  if (code.length > ROOM_CODE_LENGTH && code.startsWith(CARD)) return (await import("../card.js")).showCard(code);
  if (code.length > ROOM_CODE_LENGTH && code.startsWith(KEY)) return `/key/${code}`;
  if (code.length > ROOM_CODE_LENGTH) return `/p/${(await get(`/api/codes/${encodeURIComponent(code)}`)).code}`;
  return edition.hasServer && (await findRoom(code)) ? `/room/${code}` : `/join/${code}`;
}

export function codeForm() {
  let typed = "";
  let fault = "";
  const submit = async () => {
    try {
      await go(await destination(typed));
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      fault = error.message;
    }
  };
  const type = (/** @type {string} */ text) => {
    typed = text;
    fault = "";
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
      ),
      fault && h("p.note.wrong", { role: "alert" }, fault),
    );
}
