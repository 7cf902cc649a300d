export { describeFilter } from "../core/conditions";
export {
  capitalized,
  counted,
  formatCount,
  formatNumber,
  formatP,
  listed,
  pClause,
  placeName,
  placeNoun,
  placeText,
} from "../core/words";
export { OUTLIER_Z, UNUSUAL_Z } from "../core/z-limits";
