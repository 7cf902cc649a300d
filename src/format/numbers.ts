export { describeFilter } from "../core/choices/conditions";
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
} from "../core/report/words";
export { OUTLIER_Z, UNUSUAL_Z } from "../core/residuals/z-limits";
