import { shortNames } from "../../engine/files/short-names";

/** A tab has room for a short title, and for as much of the file's path as tells it from the other reports'. */
export function tabTitles(reports: { path: string; title: string }[]): string[] {
  const short = reports.map(({ path, title }) => {
    const parts = path.split("/");
    const start = parts.findIndex((_, at) => title.startsWith(parts.slice(at).join("/")));
    const folders =
      start < 0
        ? ""
        : parts
            .slice(start, -1)
            .map((folder) => `${folder}/`)
            .join("");
    return { path, file: parts[parts.length - 1], title: title.slice(folders.length) };
  });
  return short.map(({ path, file, title }) => {
    const paths = [...new Set(short.filter((other) => other.title === title).map((other) => other.path))];
    if (paths.length === 1) return title;
    const place = shortNames(paths.map((own) => own.split("/")))[paths.indexOf(path)];
    return title.startsWith(file) ? place + title.slice(file.length) : `${place}: ${title}`;
  });
}
