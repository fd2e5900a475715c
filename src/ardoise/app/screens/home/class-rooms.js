/** The rooms that a pupil's teacher has open: one tap gives a seat, with no code to type. */

import { post } from "../../core/api.js";
import { cardOf, currentPlayer, device } from "../../core/device.js";
import { h } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { go } from "../../core/router.js";
import { once } from "../../core/stray-taps.js";
import { picture } from "../../games/pictures.js";
import { icon } from "../../ui/icons.js";

export const classRooms = () => device.class_rooms.filter(({ class_id }) => class_id === currentPlayer()?.class_id);

/** @param {string} code */
async function sit(code) {
  await post(`/api/rooms/${code}/join`, { player: currentPlayer()?.id });
  await go(`/room/${code}`);
}

/** @param {import("../../core/types.js").ClassRoom} room */
export const classRoomKey = ({ code, game }) =>
  h(
    "button.key.go.large.class-room",
    { key: code, onclick: () => once(sit(code)) },
    picture(game),
    h(
      "span.grow",
      null,
      h("b", null, _("Play with the class")),
      h("small", null, cardOf(game).title, classRooms().length > 1 && ` · ${code}`),
    ),
    icon("play"),
  );
