/** One tap to practise a skill or a fact, and the words for how well each is known. */

import { post } from "../../core/api.js";
import { _ } from "../../core/i18n.js";
import { go } from "../../core/router.js";
import { once } from "../../core/stray-taps.js";

/** @typedef {import("../../core/types.js").SkillMastery["mastery"]} Mastery */

/** @param {import("../../core/device.js").Player} player @param {import("../../core/types.js").PracticeRequest} what */
export function practise(player, what) {
  const open = async () => go(`/room/${(await post(`/api/players/${player.id}/practice`, what)).code}`);
  return once(open());
}

/** @param {Mastery} mastery */
export const masteryText = (mastery) =>
  ({ new: _("Not met yet"), begun: _("Begun"), practise: _("To practise"), known: _("Known") })[mastery];
