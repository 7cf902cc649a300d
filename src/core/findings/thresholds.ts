/** A fault in the mean must hold this share of the squared error, and one in the spread reach this ratio. */
export const MIN_SHARE = 0.04;
export const MIN_RATIO = 1.3;
