/** A class's file, out and in. Each pupil's progress is sent by itself, so that a whole year fits the server's limits. */

import { address, download, fileName, post, Refused } from "../../core/api.js";
import { today } from "../../core/dates.js";
import { _ } from "../../core/i18n.js";
import { readJson } from "../../core/json-file.js";
import { patiently, upload } from "../../screens/progress/upload.js";
import { toast } from "../../ui/notices.js";

const MOST_MEGABYTES = 400;

/** @param {{id: string, name: string}} taught @param {string} [pupil] This one alone. */
export function exportClass({ id, name }, pupil) {
  return download(address(`/api/classes/${id}/export`, { pupil }), fileName("ardoise", `${name}-${today()}`, "json"));
}

/** Doing it again adds only what is missing.
 * @param {Blob} file @param {string} [into] A class that its pupils join. */
export async function importClass(file, into) {
  if (file.size > MOST_MEGABYTES * 1024 * 1024) {
    const message = _("This file is too large: the limit is {most} MB.", { most: MOST_MEGABYTES });
    throw new Refused({ code: "too-large", message });
  }
  // What is no class goes without its bulk, and the service says why.
  const { games: _games, sittings: _sittings, players: _players, ...saved } = (await readJson(file)) ?? {};
  /** @type {{progress?: unknown}[]} */
  const pupils = Array.isArray(saved.pupils) ? saved.pupils : [];
  const list = { ...saved, pupils: saved.pupils && pupils.map((pupil) => ({ ...pupil, progress: null })) };
  const imported = await post(address("/api/classes/import", { into }), new Blob([JSON.stringify(list)]));
  /** @type {string[]} */
  const faults = [];
  for (const [place, id] of imported.pupils.entries()) {
    if (!pupils[place].progress) continue;
    toast(_("Importing: pupil {count} of {total}…", { count: place + 1, total: pupils.length }));
    const progress = new Blob([JSON.stringify(pupils[place].progress)]);
    // The key is given once, so a fault must not keep the reply from the teacher.
    const { added } = await patiently(() => upload(progress, { id })).catch((error) => {
      faults.push(_("Pupil {count}: {cause}", { count: place + 1, cause: error.message }));
      return { added: 0 };
    });
    imported.added += added;
  }
  return { ...imported, faults };
}
