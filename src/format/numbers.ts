export { describeFilter } from "../core/choices/conditions";
export {
  capitalized,
  counted,
  formatCount,
  formatNumber,
  formatP,
  listed,
  naturally,
  pClause,
  placeName,
  placeNoun,
  placeText,
  quoted,
} from "../core/report/words";
export { OUTLIER_Z, UNUSUAL_Z } from "../core/residuals/z-limits";
