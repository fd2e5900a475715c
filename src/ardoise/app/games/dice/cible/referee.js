/** Cible in "Referee and solver": as the other dice games. */

export { referee } from "../referee.js";
