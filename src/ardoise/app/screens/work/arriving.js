/** Work that comes by link, and the card that says whose it is. Brothers and sisters may share the device. */

import { post, Refused } from "../../core/api.js";
import { dayInWords } from "../../core/dates.js";
import { addPlayer, choosePlayer, device, isNameless, refreshDevice, renamePlayer } from "../../core/device.js";
import { h } from "../../core/dom.js";
import { _, ngettext } from "../../core/i18n.js";
import { go } from "../../core/router.js";
import { recall, remember } from "../../core/storage.js";
import { once } from "../../core/stray-taps.js";
import { confirmFirst } from "../../ui/dialog.js";
import { form, textField } from "../../ui/fields.js";
import { icon } from "../../ui/icons.js";
import { toast } from "../../ui/notices.js";
import { page } from "../../ui/page.js";
import { snail } from "../../ui/snail.js";
import { CardForm } from "./card-form.js";
import { hasHomework, noteHomework, playWork } from "./cards.js";

/**
 * @import {OpenedLink} from "../../core/types.js"
 * @import {DevicePlayer as Player} from "../../core/types.js"
 */

/** A card that is scanned opens in another tab, and finds there the work that asked for it. */
const WAITING = "waiting-work";
const WAITS_FOR = 3600 * 1000;

/** @param {OpenedLink} opened */
export function arrivingWork(opened) {
  const { text, work, takers, class_is_here } = opened;
  const known = device.players.filter(({ id }) => takers.includes(id));
  let asksCard = known.length === 0;
  /** @type {Owner | null} */
  let owner = null;
  remember(WAITING, { text, since: Date.now() });

  /** @param {Player} player */
  async function take(player) {
    await post(`/api/players/${player.id}/work`, { text });
    remember(WAITING, null);
    noteHomework(player.id);
    choosePlayer(player);
    await (work.length > 1 ? go("/", { replace: true }) : playWork(player.id, work[0].id, { replace: true }));
  }

  const cardForm = new CardForm(async (card) => {
    const player = await findOwner(card, class_is_here);
    if (player) await take(player);
    else owner = new Owner(card, take);
  });
  const somebodyElse = () => {
    asksCard = true;
  };
  const who = () => [
    known.length > 0 && [h("h2", null, _("Who is doing it?")), playerKeys(known, take)],
    asksCard
      ? [
          known.length === 0 && h("p", null, _("Scan your card or type its code. You will be asked only once.")),
          cardForm.draw(),
        ]
      : h("button.key", { onclick: somebodyElse }, icon("plus"), _("Somebody else")),
  ];
  return { draw: () => page({ title: _("For the class") }, cover(opened), owner ? owner.draw() : who()) };
}

/** A card that no class here knows. @param {string} card */
export async function arrivingCard(card) {
  /** @param {Player} player */
  async function carryOn(player) {
    choosePlayer(player);
    const { text, since } = recall(WAITING, { text: "", since: 0 });
    await go(Date.now() - since < WAITS_FOR ? `/work/${text}` : "/", { replace: true });
    toast(_("{name}, this device now knows your card.", player));
  }
  const known = await findOwner(card, false);
  const owner = new Owner(card, carryOn);
  const welcome = _("Your class is on another device. Here, your card tells your teacher whose homework it is.");
  const draw = () =>
    page(
      { title: _("My card") },
      h("div.slate.work-cover", null, h("div.work-mascot", null, snail("happy")), h("p", null, welcome)),
      known ? playerKeys([known], carryOn) : owner.draw(),
    );
  return { draw };
}

/** The pupil if their class is here, else whoever has shown this card before.
 * @param {string} card @param {boolean} mustBePupil */
async function findOwner(card, mustBePupil) {
  const { id } = await post("/api/cards", { card }).catch(async (error) => {
    if (mustBePupil || !(error instanceof Refused) || error.code !== "unknown-card") throw error;
    return { id: (await post("/api/work/card", { card })).player };
  });
  await refreshDevice();
  return device.players.find((player) => player.id === id);
}

/** Asks whose card it is, since a card holds no name. */
class Owner {
  #name = "";

  /** @param {string} card @param {(player: Player) => Promise<unknown>} then */
  constructor(card, then) {
    this.unnamed = isNameless() && device.players.length === 1 && !device.players[0].class_id && device.players[0];
    this.own = device.players.filter((player) => !player.class_id && player !== this.unnamed);
    this.choose = async (/** @type {Player} */ player) => {
      await post("/api/work/card", { card, player: player.id });
      await then(player);
    };
  }

  /** A brother who taps the only name would have his sister's homework counted as his. @param {Player} player */
  #claim(player) {
    if (!hasHomework(player.id)) return this.choose(player);
    const cost = _("{name} already has a card here. This one would take its place.", player);
    return confirmFirst(_("Whose card is it?"), cost, _("It is my new card"), () => this.choose(player));
  }

  async #newcomer() {
    if (this.unnamed) await renamePlayer(this.unnamed, this.#name);
    this.unnamed ||= await addPlayer(this.#name);
    await this.choose(this.unnamed);
  }

  draw() {
    const type = (/** @type {string} */ text) => {
      this.#name = text;
    };
    const label = this.own.length > 0 ? _("Somebody else's first name") : _("Your first name");
    return [
      h("h2", null, _("Whose card is it?")),
      playerKeys(this.own, async (player) => this.#claim(player)),
      form(
        "form.card.row.bottom",
        () => this.#newcomer(),
        textField(label, this.#name, type, { required: true, maxlength: 24, autocapitalize: "words" }),
        h("button.key.go", { type: "submit" }, _("That's me")),
      ),
    ];
  }
}

/** @param {Player[]} players @param {(player: Player) => Promise<unknown>} choose */
function playerKeys(players, choose) {
  const key = (/** @type {Player} */ player) =>
    h("button.key.go.large", { onclick: () => once(choose(player)) }, icon("person"), player.label);
  return players.length > 0 && h("div.doors.takers", null, players.map(key));
}

/** @param {OpenedLink} opened */
function cover({ work }) {
  const [{ title, day }] = work;
  const count = work.reduce((sum, each) => sum + each.count, 0);
  const size = ngettext("{count} puzzle", "{count} puzzles", count);
  const when =
    work.length > 1
      ? _("{count} pieces of work", { count: work.length })
      : day && _("For {day}", { day: dayInWords(day) });
  return h(
    "div.slate.work-cover",
    null,
    h("div.work-mascot", null, snail("happy")),
    h("div", null, h("h2", null, title), h("p.soft", null, [size, when].filter(Boolean).join(" · "))),
  );
}
