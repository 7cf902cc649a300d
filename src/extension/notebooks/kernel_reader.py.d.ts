/** The file's text, which the bundler puts in. */
declare const source: string;
export default source;
