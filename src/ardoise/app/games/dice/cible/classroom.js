/** Cible in the projector, in a series and in marking: as the other dice games. */

export { default } from "../classroom.js";
