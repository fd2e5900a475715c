/** Entering a room: a nickname, and no account. */

import { get, post, Refused } from "../../core/api.js";
import { device, refreshDevice } from "../../core/device.js";
import { h } from "../../core/dom.js";
import { edition } from "../../core/edition.js";
import { _ } from "../../core/i18n.js";
import { go, rewriteAddress } from "../../core/router.js";
import { isAnothersSeat } from "../../core/tablet.js";
import { form } from "../../ui/fields.js";
import { needsServer } from "../../ui/needs-server.js";
import { page } from "../../ui/page.js";
import { Submission } from "../../ui/submission.js";
import { findRoom } from "./find.js";
import { WhichPupil } from "./which-pupil.js";
import { Who } from "./who.js";

/** @type {import("../../core/router.js").Opener} */
export async function open([code = ""], query) {
  if (!edition.hasServer)
    return { draw: () => page({ title: _("Join a room") }, h("div.middle", null, needsServer())) };
  await refreshDevice();
  const room = await findRoom(code);
  const isSeated = room?.mine.some((seat) => !room.seats[seat].removed && !room.seats[seat].left);
  // Scanning the QR code a second time leads back to the same seat.
  if (room && (isSeated || (room.host && !query.has("seat"))) && !(await isAnothersSeat(room.code))) {
    rewriteAddress(`/room/${room.code}`);
    return (await import("./screen.js")).roomScreen(room);
  }
  const refusal = room ? null : await whyNot(code);
  const classId = room?.class_id ?? refusal?.where?.class_id;
  return joining(
    code,
    classId ? new WhichPupil(classId) : new Who(device.players.length > 0 && refusal?.code === "removed"),
  );
}

/** @param {string} code @returns {Promise<Refused | null>} */
const whyNot = (code) =>
  get(`/api/rooms/${encodeURIComponent(code)}`).then(
    () => null,
    (error) => error,
  );

/** @param {string} code @param {Who | WhichPupil} player @returns {import("../../core/router.js").Screen} */
function joining(code, player) {
  const submission = new Submission();
  const changed = () => {
    submission.fault = "";
  };
  const enter = (/** @type {() => Promise<object>} */ who) =>
    submission.run(async () => {
      const room = await post(`/api/rooms/${code}/join`, await who());
      await go(`/room/${room.code}`, { replace: true });
    });
  const draw = () =>
    page(
      { title: _("Join a room") },
      h(
        "div.slate.invitation",
        null,
        h("div", null, h("small", null, _("Room code")), h("p.room-code", null, code.toUpperCase())),
      ),
      form(
        "form.stack.loose",
        () => enter(() => player.seat()),
        player.draw(changed),
        submission.drawFault(),
        h("button.key.go.large", { type: "submit" }, _("Join")),
        h("button.key", { onclick: () => enter(async () => ({ watch: true })) }, _("Watch without playing")),
      ),
    );
  return { draw };
}
