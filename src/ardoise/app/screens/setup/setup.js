/** Before a game: Play at once. The level, the opponents and the house rules are one step away. */

import { meanwhile } from "../../core/api.js";
import {
  cardOf,
  isNameless,
  isPupil,
  nameCurrentPlayer,
  playerYear,
  refreshDevice,
  taughtClasses,
} from "../../core/device.js";
import { h } from "../../core/dom.js";
import { edition } from "../../core/edition.js";
import { _, ngettext } from "../../core/i18n.js";
import { act, redraw } from "../../core/redraw.js";
import { startGame } from "../../core/start.js";
import { recall, remember } from "../../core/storage.js";
import { once } from "../../core/stray-taps.js";
import { boxLink, cardsIn, loadPlay } from "../../games/index.js";
import { picture } from "../../games/pictures.js";
import { openDialog } from "../../ui/dialog.js";
import { form, textField } from "../../ui/fields.js";
import { icon } from "../../ui/icons.js";
import { needsServer } from "../../ui/needs-server.js";
import { page } from "../../ui/page.js";
import { Choices } from "./choices.js";
import { restoreChairs, seating, seatsFor } from "./seating.js";

export const opensEarly = true;

/** @type {import("../../core/router.js").Opener} */
export async function open([game]) {
  const card = cardOf(game);
  const choices = new Choices(card);
  const loadPreset = () => choices.loadPreset().then(redraw);
  await meanwhile(Promise.all([edition.isStarting() && loadPreset(), refreshDevice().then(loadPreset)]));
  const asksYear = playerYear() === null && !isPupil();
  const chairs = restoreChairs(recall(`chairs:${game}`, []));
  // Fetched while the player chooses. The room tries again if this fails.
  loadPlay(card).catch(() => null);
  const draw = () => {
    remember(`chairs:${game}`, chairs);
    if (choices.players !== chairs.length) {
      choices.players = chairs.length;
      act(() => choices.loadPreset());
    }
    return page(
      { title: card.title, back: cardsIn(card.box).length > 1 ? boxLink(card.box) : "/" },
      lid(card),
      asksYear && choices.year(),
      choices.skill(),
      choices.enigma(),
      moreChoices(
        [...choices.summary, ngettext("{count} player", "{count} players", chairs.length)],
        choices.mode(),
        choices.level(),
        seating(card, chairs, choices.rules),
        choices.clock(),
        !asksYear && choices.year(),
        choices.houseRules(),
      ),
      startKeys(game, chairs, choices.request),
    );
  };
  return { draw };
}

/** @param {unknown[]} summary @param {import("../../core/dom.js").Children} fields */
function moreChoices(summary, ...fields) {
  return h(
    "details.more-choices",
    null,
    h(
      "summary.card",
      null,
      icon("settings"),
      h("span.grow", null, _("More choices"), h("small", null, summary.join(" · "))),
    ),
    h("div.stack.loose", null, fields),
  );
}

/** @param {import("../../core/device.js").Card} card */
export function lid(card) {
  const learn = h("a.pill", { href: `/learn/${card.id}` }, icon("book"), _("Learn the rules"));
  return h(
    "div.slate.game-card",
    null,
    picture(card.id),
    h("div.stack", null, h("p", null, card.line), h("div", null, learn)),
  );
}

/** @param {string} game @param {import("./seating.js").Chair[]} chairs @param {Record<string, unknown>} request */
export function startKeys(game, chairs, request) {
  /** @param {boolean} open @param {import("./seating.js").Chair[]} seats */
  const begin = (open, seats) => startGame({ ...request, open, seats });
  const start = (/** @type {boolean} */ open) => () => {
    const seatAll = async () => {
      const seats = await seatsFor(chairs);
      remember(`chairs:${game}`, seats);
      await begin(open, seats);
    };
    if (open && !edition.hasServer) return openDialog(_("Invite"), needsServer);
    const watch = () => begin(open, chairs.slice(1));
    if (open && taughtClasses().length > 0)
      return askForWhom(
        () => (isNameless() ? askNickname(seatAll, watch) : seatAll()),
        (id) => startGame({ ...request, open, seats: chairs.filter(({ bot }) => bot), class_id: id }),
      );
    if (open && isNameless()) return askNickname(seatAll, watch);
    return once(seatAll());
  };
  return h(
    "div.keys.dock",
    null,
    h("button.key.large", { onclick: start(true) }, icon("people"), h("small", null, _("Invite"))),
    h("button.key.go.large", { onclick: start(false) }, icon("play"), _("Play")),
  );
}

/** @param {() => unknown} forAnybody @param {(id: string) => unknown} forClass */
function askForWhom(forAnybody, forClass) {
  openDialog(_("Invite"), () => [
    h("p.soft", null, _("In a room for your class, pupils sit under their own names, and their answers are recorded.")),
    taughtClasses().map(({ id, name }) =>
      h("button.key.go.large", { onclick: () => forClass(id) }, icon("people"), name),
    ),
    h("button.key", { onclick: () => once(forAnybody()) }, _("Other players")),
  ]);
}

/** Guests should not have to play against "Player 1". @param {() => unknown} play @param {() => unknown} watch */
function askNickname(play, watch) {
  const typed = { name: "" };
  const submit = () => nameCurrentPlayer(typed.name).then(play);
  const props = { required: true, autofocus: true, autocapitalize: "words" };
  openDialog(_("Invite"), () =>
    form(
      "form.stack.loose",
      submit,
      textField(_("Your nickname"), typed.name, (name) => Object.assign(typed, { name }), props),
      h("button.key.go.large", { type: "submit" }, _("Open the room")),
      h("button.key", { onclick: watch }, _("Watch without playing")),
    ),
  );
}
