/** A player's work: their list, a hand-in to send, and the links and cards that arrive from outside. */

import { get, post } from "../../core/api.js";
import { currentPlayer, refreshDevice } from "../../core/device.js";
import { h } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { go, reopen } from "../../core/router.js";
import { openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { page } from "../../ui/page.js";
import { snail } from "../../ui/snail.js";
import { arrivingCard, arrivingWork } from "./arriving.js";
import { CardForm } from "./card-form.js";
import { loadWork, noteHomework, workCard } from "./cards.js";
import { drawReceipts, takeHandIns } from "./receipts.js";
import { drawSendable } from "./sending.js";

/** @type {import("../../core/router.js").Opener} */
export async function open([first, second]) {
  await refreshDevice();
  if (first === undefined) return list();
  if (first === "card") return arrivingCard(second ?? "");
  if (/^[0-9a-f]{10}$/.test(first)) return handIn(first);
  const opened = await post("/api/work/open", new Blob([first]));
  return opened.kind === "work" ? arrivingWork(opened) : arrivingHandIns(opened.text);
}

async function list() {
  const all = await loadWork();
  const empty = h("div.middle", null, h("div.work-mascot", null, snail("happy")), h("p", null, _("No work for now.")));
  return {
    draw: () => page({ title: _("My work") }, all.length > 0 ? h("div.stack", null, all.map(workCard)) : empty),
  };
}

/** @param {string} work */
async function handIn(work) {
  const player = currentPlayer();
  if (!player) return list();
  const { title, answers } = await get(`/api/players/${player.id}/work/${work}/hand-in`);
  const isSent = () => {
    noteHomework(player.id, work);
    return go("/");
  };
  const changeCard = () => {
    const form = new CardForm(async (card) => {
      await post("/api/work/card", { card, player: player.id });
      await reopen();
    });
    openDialog(_("My new card"), () => form.draw());
  };
  const how = answers.qr
    ? _("Show this to your teacher, or send the link.")
    : answers.link
      ? _("Send this link to your teacher.")
      : _("Send this text, or its file, to your teacher.");
  const draw = () =>
    page(
      { title: _("Hand in my work") },
      h("div.slate.centred", null, h("h2", null, `${player.name} · ${title}`), h("p.soft", null, how)),
      drawSendable(answers, `${player.name} - ${title}`),
      h("button.key.go", { onclick: isSent }, icon("check"), _("I have handed it in")),
      h("button.link", { onclick: changeCard }, _("I have a new card")),
    );
  return { draw };
}

/** @param {string} text */
async function arrivingHandIns(text) {
  const receipts = await takeHandIns(text);
  const counted = receipts.find(({ class_id }) => class_id);
  const draw = () =>
    page(
      { title: _("Hand-ins") },
      drawReceipts(receipts),
      counted && h("a.key.go", { href: `/class/${counted.class_id}/work/${counted.work}` }, _("See the answers")),
    );
  return { draw };
}
