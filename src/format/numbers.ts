export { counted, formatCount, formatNumber, listed } from "../core/words";
