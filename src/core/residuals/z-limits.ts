/** A row is unusual, and then an outlier, when the size of its z is above these. */
export const UNUSUAL_Z = 2;
export const OUTLIER_Z = 3;
