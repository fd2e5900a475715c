/**
 * Who plays on this device: named players and bots, each with a handicap if they like.
 *
 * @typedef {{player?: string, bot?: string, handicap?: import("../../core/device.js").Rules}} Chair
 * @typedef {import("../../core/device.js").Card} Card
 * @typedef {import("../../core/device.js").Rules} Rules
 */

import { addPlayer, currentPlayer, device, ensurePlayer, isTablet } from "../../core/device.js";
import { h } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { once } from "../../core/stray-taps.js";
import { closeDialog, openDialog } from "../../ui/dialog.js";
import { form, textField } from "../../ui/fields.js";
import { botLevels, ruleFields } from "../../ui/house-rules.js";
import { icon, iconButton } from "../../ui/icons.js";
import { avatar } from "../../ui/scores.js";

/** The chairs of last time, the first being the current player's, less those whose player is gone.
 * @param {Chair[]} kept @returns {Chair[]} */
export function restoreChairs([first = {}, ...others]) {
  const me = currentPlayer()?.id;
  const isThere = (/** @type {Chair} */ { player, bot }) =>
    bot || (!isTablet() && player !== me && device.players.some(({ id }) => id === player));
  return [{ player: me, handicap: first.player === me ? first.handicap : {} }, ...others.filter(isThere)];
}

/** The seats to ask the server for. @param {Chair[]} chairs */
export async function seatsFor([first, ...others]) {
  return [{ ...first, player: first.player ?? (await ensurePlayer()).id }, ...others];
}

/** @param {Card} card @param {Chair[]} chairs Changed in place. @param {Rules} rules The table's own. */
export function seating(card, chairs, rules) {
  const hasRoom = chairs.length < card.most_players;
  const addBot = () => chairs.push({ bot: chairs.findLast(({ bot }) => bot)?.bot ?? "beginner" });
  return h(
    "section.field",
    null,
    h("span", null, _("Who plays?")),
    h(
      "ul.stack",
      null,
      chairs.map((_chair, index) => chairLine(card, chairs, index, rules)),
    ),
    h(
      "div.keys",
      null,
      h(
        "button.key",
        { disabled: !hasRoom, onclick: () => once(addBot()), "aria-label": _("Add a bot") },
        icon("plus"),
        _("Bot"),
      ),
      card.passes_round &&
        h(
          "button.key",
          { disabled: !hasRoom, onclick: () => askWho(chairs), "aria-label": _("Add a player") },
          icon("plus"),
          _("Player"),
        ),
    ),
  );
}

/** @param {Card} card @param {Chair[]} chairs @param {number} index @param {Rules} rules */
function chairLine(card, chairs, index, rules) {
  const chair = chairs[index];
  const name = chair.bot ? _("Bot") : (device.players.find(({ id }) => id === chair.player)?.name ?? _("You"));
  const setHandicap = (/** @type {Rules} */ handicap) => Object.assign(chair, { handicap });
  return h(
    "li.card.seat-line",
    null,
    avatar({ name, bot: chair.bot }, index),
    chair.bot ? botMenu(chair) : h("b.grow.clipped", null, name),
    chairs.length > 1 && handicapPill(card, name, rules, () => chair.handicap ?? {}, setHandicap),
    index > 0 && iconButton("close", _("Remove {name}", { name }), () => once(chairs.splice(index, 1))),
  );
}

/** @param {Chair} chair */
function botMenu(chair) {
  const onchange = (/** @type {any} */ event) => Object.assign(chair, { bot: event.target.value });
  const options = botLevels().map(([value, text]) => h("option", { value, selected: value === chair.bot }, text));
  return h("select", { "aria-label": _("The bot's level"), onchange }, options);
}

/** @param {Card} card @param {string} name @param {Rules} rules The table's own.
 * @param {() => Rules} handicap @param {(handicap: Rules) => unknown} set */
export function handicapPill(card, name, rules, handicap, set) {
  // An enigma's one solution needs the table's signs.
  const handicaps = card.handicaps.filter(({ kind }) => !(rules.enigma && kind === "signs"));
  const edit = () =>
    openDialog(_("Rules for {name}", { name }), () => [
      h("p.soft", null, _("Make the game easier or harder for this player alone.")),
      ruleFields(handicaps, { ...rules, ...handicap() }, (rule, value) => set({ ...handicap(), [rule]: value })),
      h(
        "div.keys",
        null,
        h("button.key", { onclick: () => set({}) }, _("Like the others")),
        h("button.key.go", { onclick: closeDialog }, _("Done")),
      ),
    ]);
  const isSet = Object.keys(handicap()).length > 0;
  return (
    card.handicaps.length > 0 &&
    h(
      "button.pill.handicap",
      { class: { on: isSet }, title: card.handicap_name, onclick: edit },
      icon(isSet ? "check" : "scales"),
      h("span", null, card.handicap_name),
    )
  );
}

/** @param {Chair[]} chairs */
function askWho(chairs) {
  let name = "";
  const seat = (/** @type {{id: string}} */ { id }) => {
    chairs.push({ player: id });
    closeDialog();
  };
  const seatNewPlayer = async () => {
    chairs[0].player ??= (await ensurePlayer()).id;
    seat(await addPlayer(name));
  };
  const type = (/** @type {string} */ text) => {
    name = text;
  };
  const free = device.players.filter(({ id }) => !chairs.some(({ player }) => player === id));
  openDialog(_("Add a player"), () => [
    h("p.soft", null, _("You pass this device round, and each plays the same puzzle in turn.")),
    free.length > 0 &&
      h(
        "div.wrap",
        null,
        free.map((player) =>
          h("button.key", { onclick: () => seat(player) }, player.class_id ? player.label : player.name),
        ),
      ),
    !isTablet() &&
      form(
        "form.row.bottom",
        seatNewPlayer,
        textField(_("A new player's name"), name, type, { required: true }),
        h("button.key.go", { type: "submit" }, _("Add")),
      ),
  ]);
}
