/**
 * The Reports tab: the page for each family, whose levels the teacher may change, and the notice on data.
 *
 * @import {FamilyReport, ReportLine} from "../../../core/types.js"
 */

import { address, deleteAt, download, fileName, get, post } from "../../../core/api.js";
import { h, useStyle } from "../../../core/dom.js";
import { _, ngettext } from "../../../core/i18n.js";
import { rewriteAddress } from "../../../core/router.js";
import { recall, remember } from "../../../core/storage.js";
import { once } from "../../../core/stray-taps.js";
import { confirmFirst } from "../../../ui/dialog.js";
import { menu, toggle } from "../../../ui/fields.js";
import { icon, iconButton } from "../../../ui/icons.js";
import { toast } from "../../../ui/notices.js";
import { usualPaper } from "../../fields.js";
import { disc, legend } from "../record/cells.js";
import { OverPeriod } from "../record/period.js";

await useStyle(import.meta.url, "./reports.css");

/** @type {import("../class.js").TabOpener} */
export async function open(taught, _parts, query) {
  const path = /** @type {const} */ (`/api/classes/${taught.id}`);
  const record = new OverPeriod(taught, (query) => get(`${path}/families`, query));
  let shown = query.get("pupil");
  await record.load();
  const isHidden = (/** @type {{id: string}[]} */ pupils) => !pupils.some(({ id }) => id === shown);
  if (isHidden(record.reply.pupils) && !isHidden(taught.pupils)) await record.load({ year: null });
  /** Choices are sent one after another, and printing waits for them. @type {Promise<unknown>} */
  let sending = Promise.resolve();

  /** @param {FamilyReport} pupil @param {ReportLine} line @param {ReportLine["level"]} level */
  const choose = (pupil, line, level) => {
    const [before, chosen] = [{ ...line }, level === line.cell.level ? null : level];
    Object.assign(line, { level, chosen });
    const sent = sending.then(() => post(`${path}/pupils/${pupil.id}/levels`, { skill: line.id, level: chosen }));
    sending = sent.catch(() => Object.assign(line, before));
    return sent;
  };
  const show = (/** @type {string} */ id) => {
    shown = id;
    rewriteAddress(`/class/${taught.id}/reports?pupil=${id}`);
  };
  /** @param {FamilyReport} [pupil] */
  const print = async (pupil) => {
    await sending;
    const asked = { ...record.query, format: "pdf", pupil: pupil?.id, paper: usualPaper(), backs: printsBacks() };
    const name = fileName(_("reports"), pupil?.name ?? taught.name, "pdf");
    const unprinted = await download(address(`${path}/families`, asked), name);
    if (unprinted > 0) toast(_("A name could not be printed. Write it in by hand: the pages are in the list's order."));
  };
  const printNotice = () =>
    download(address(`${path}/notice`, { paper: usualPaper() }), fileName(_("notice"), taught.name, "pdf"));
  const forget = async () => {
    await sending;
    await deleteAt(address(`${path}/levels`, { year: record.query.year }));
    await record.load();
  };

  const draw = () => {
    const { pupils, levels } = record.reply;
    const pupil = pupils.find(({ id }) => id === shown) ?? pupils[0];
    return h(
      "div.record",
      null,
      h("div.record-first", null, printing(pupils.length, print)),
      pupil &&
        h(
          "div.stack.record-main",
          null,
          h(
            "section.card.stack.report",
            null,
            leafing(pupils, pupil, show),
            legend(levels),
            pupil.lines.length === 0 && h("p", null, _("No answer in this period.")),
            h(
              "ul.plain",
              { key: pupil.id },
              pupil.lines.map((line) => reportLine(line, levels, (level) => choose(pupil, line, level))),
            ),
            h("button.key", { onclick: () => once(print(pupil)) }, icon("print"), _("This page only")),
          ),
          h("small", null, record.reply.rule),
        ),
      h("div.stack.record-last", null, changes(pupils, forget), notice(printNotice)),
    );
  };
  return { draw, tools: () => [record.drawYears(), record.drawPeriods()] };
}

const printsBacks = () => recall("prints-backs", true);

/** @param {number} count @param {() => unknown} print */
function printing(count, print) {
  const backs = _("For printing on both sides: no pupil's page has another's on its back.");
  return h(
    "section.slate.stack.report-printing",
    null,
    h("h2", null, _("A page for each family")),
    h("p", null, count ? _("Levels are suggested. Change any of them, then print.") : _("Add your pupils first.")),
    count > 1 && toggle(_("A blank page after each"), printsBacks(), (isOn) => remember("prints-backs", isOn), backs),
    count > 0 &&
      h(
        "button.key.go",
        { onclick: () => once(print()) },
        icon("download"),
        ngettext("PDF for {count} pupil", "PDF for {count} pupils", count),
      ),
  );
}

/** @param {FamilyReport[]} pupils @param {FamilyReport} pupil @param {(id: string) => unknown} show */
function leafing(pupils, pupil, show) {
  const turn = (/** @type {number} */ step) => () =>
    show(pupils[(pupils.indexOf(pupil) + step + pupils.length) % pupils.length].id);
  const names = pupils.map(({ id, name }) => /** @type {[string, string]} */ ([id, name]));
  return h(
    "div.row.report-pupil",
    null,
    iconButton("back", _("Pupil before"), turn(-1)),
    menu(_("Pupil"), names, pupil.id, show),
    iconButton("forward", _("Pupil after"), turn(1)),
  );
}

/** @param {ReportLine} line @param {string[]} levels @param {(level: ReportLine["level"]) => unknown} choose */
function reportLine({ id, year, title, cell, level, chosen }, levels, choose) {
  const option = (/** @type {ReportLine["level"]} */ each) =>
    h(
      "label.level-tile",
      { class: each === level ? `on level-${each}` : "", title: levels[each] },
      h("input", {
        type: "radio",
        name: id,
        "aria-label": levels[each],
        checked: each === level,
        onchange: () => choose(each),
      }),
      disc(each) || h("span", { "aria-hidden": true }, "–"),
    );
  const count = cell.tried ? _("{right} right out of {tried}", cell) : _("No answer");
  const suggested = _("Your choice. Suggested: {level}", { level: levels[cell.level] });
  return h(
    "li",
    { key: id },
    h(
      "div.grow",
      null,
      h("b", null, title),
      h("small", null, [year, count, levels[level]].join(" · ")),
      chosen !== null && h("button.link", { onclick: () => choose(cell.level) }, icon("undo"), suggested),
    ),
    h(
      "div.report-levels",
      { role: "radiogroup", "aria-label": title },
      /** @type {const} */ ([0, 1, 2, 3, 4]).map(option),
    ),
  );
}

/** @param {FamilyReport[]} pupils @param {() => unknown} forget */
function changes(pupils, forget) {
  const count = pupils.flatMap(({ lines }) => lines).filter(({ chosen }) => chosen !== null).length;
  const said = ngettext("You have chosen {count} level.", "You have chosen {count} levels.", count);
  const verb = _("Go back to the suggestions");
  const ask = () => confirmFirst(verb, `${said} ${_("These choices will be forgotten.")}`, _("Forget them"), forget);
  return (
    count > 0 &&
    h(
      "section.note.stack",
      null,
      h("p", null, said, " ", _("Your choices hold for every period, until you take them back.")),
      h("button.key", { onclick: ask }, icon("undo"), verb),
    )
  );
}

/** @param {() => unknown} print */
function notice(print) {
  return h(
    "section.card.stack",
    null,
    h("h2", null, _("The notice on data")),
    h("p", null, _("One page that tells families what is kept of their child, where, and for how long.")),
    h("button.key.report-notice", { onclick: () => once(print()) }, icon("download"), _("Save the notice")),
  );
}
