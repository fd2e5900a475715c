/** The named players of this device. */

import { address, deleteAt } from "../../core/api.js";
import {
  addPlayer,
  choosePlayer,
  currentPlayer,
  device,
  isPupil,
  refreshDevice,
  renamePlayer,
} from "../../core/device.js";
import { h } from "../../core/dom.js";
import { edition } from "../../core/edition.js";
import { _ } from "../../core/i18n.js";
import { go } from "../../core/router.js";
import { keepEarlierName, rubOut } from "../../core/typed-names.js";
import { confirmFirst } from "../../ui/dialog.js";
import { icon, iconButton } from "../../ui/icons.js";
import { askNewName, nameForm } from "../../ui/name-form.js";
import { page } from "../../ui/page.js";
import { avatar } from "../../ui/scores.js";

/** @typedef {import("../../core/device.js").DevicePlayer} Player */

/** @type {import("../../core/router.js").Opener} */
export async function open() {
  await refreshDevice();
  const adding = nameForm("", _("A new player's name"), _("Add"), async (name) => choosePlayer(await addPlayer(name)));
  const draw = () =>
    page(
      { title: _("Players") },
      h("p.soft", null, _("Each player has their own records. Choose who is playing now.")),
      h("ul.stack", null, device.players.map(playerLine)),
      adding(),
      otherAddress(),
    );
  return { draw };
}

/** This machine has two names, and a browser keeps what was made under each apart. */
function otherAddress() {
  const link = new URL(document.baseURI);
  const other = { localhost: "127.0.0.1", "127.0.0.1": "localhost" }[link.hostname];
  if (!other || !edition.hasServer) return null;
  link.hostname = other;
  return h(
    "p.soft",
    null,
    h("a", { href: link.href, target: "_blank" }, _("A player is missing? Look at {address}.", { address: link.host })),
  );
}

/** @param {Player} player @param {number} index */
function playerLine(player, index) {
  const isCurrent = player.id === currentPlayer()?.id;
  return h(
    "li.card.seat-line",
    { key: player.id },
    avatar(player, index),
    h(
      "button.key.grow",
      { "aria-pressed": isCurrent, onclick: () => choosePlayer(player) },
      isCurrent && icon("check"),
      h("span.clipped", null, player.label),
    ),
    iconButton("chart", _("Progress of {name}", player), () => showProgress(player)),
    !isPupil(player) && iconButton("pencil", _("Rename {name}", player), () => rename(player)),
    iconButton("bin", _("Delete {name}", player), () => deletePlayer(player)),
  );
}

/** @param {Player} player */
function showProgress(player) {
  choosePlayer(player);
  return go("/progress");
}

/** @param {import("../../core/device.js").Player} player @param {() => unknown} [afterwards] */
export function rename(player, afterwards = refreshDevice) {
  const save = async (/** @type {string} */ name) => {
    keepEarlierName(player);
    await renamePlayer(player, name);
    await afterwards();
  };
  askNewName(_("Rename {name}", player), player.name, save);
}

/** @param {Player} player @param {() => unknown} [afterwards] */
export function deletePlayer(player, afterwards = refreshDevice) {
  confirmFirst(
    _("Delete {name}", player),
    isPupil(player)
      ? _(
          "This device just forgets {name}. Their progress stays in the class, and their card brings them back.",
          player,
        )
      : _(
          "Their records and past games go too, for good. Their name is rubbed out of rooms, and of the lists on this device.",
        ),
    isPupil(player) ? _("Forget here") : _("Delete"),
    async () => {
      await deleteAt(address(`/api/players/${player.id}`, { here: true }));
      if (!isPupil(player))
        rubOut(
          player,
          device.players.filter(({ id }) => id !== player.id),
        );
      await afterwards();
    },
  );
}
